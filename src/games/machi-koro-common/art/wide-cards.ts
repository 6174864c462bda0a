// The cards on a player's board, 400 by 300. They leave the rule to the tooltip, so the rest can be large.
import { clipped, document, moved, rect, type ScanPicture, type Svg, userText, WHITE } from "tablewright/art";
import { type CommonPrints, numbersOn } from "../messages/text";
import { type CardLook, cardName, numberPlate, price, sceneOf } from "./cards";
import { cloud, SCENE } from "./grounds";
import { FAMILIES, type Family, PAPER } from "./palette";

const [WIDTH, HEIGHT] = [400, 300];
const NAME_TOP = 192;

/** A printed card has its picture in the middle, and that part of its scan becomes the scene. */
export function scannedScene(scan: ScanPicture): Svg {
  return scan({ x: 0, y: 76, width: SCENE.width, height: 220 });
}

/** The picture fills the card above the name, which starts `inset` from the left. */
export async function wideFace(
  family: Family,
  picture: Svg,
  name: string,
  inset: number,
  ...over: Svg[]
): Promise<Svg> {
  const scale = (WIDTH - 24) / SCENE.width;
  return document(
    WIDTH,
    HEIGHT,
    rect(0, 0, WIDTH, HEIGHT, PAPER),
    rect(6, 6, WIDTH - 12, HEIGHT - 12, family.main, 18),
    clipped("scene", rect(12, 12, WIDTH - 24, NAME_TOP - 12, WHITE, 12), moved(12, -56, scale, picture)),
    await cardName(
      name,
      { x: 12 + inset, y: NAME_TOP - 6, width: WIDTH - 24 - inset, height: HEIGHT - NAME_TOP - 6 },
      64,
    ),
    ...over,
  );
}

export async function cityFace(say: CommonPrints, look: CardLook, scan?: ScanPicture): Promise<Svg> {
  const { card, name, place } = look;
  const family = FAMILIES[card.colour];
  const numbers = await numberPlate(family, numbersOn(say, card), 14, 12, 0.86);
  const corner = rect(6, 6, numbers.width + 18, 112, family.main, 18);
  // The table writes the number of copies on the cloud.
  const face = wideFace(
    family,
    scan === undefined ? await sceneOf(look) : scannedScene(scan),
    name,
    58,
    clipped("corner", rect(12, 12, WIDTH - 24, 170, WHITE, 12), cloud(330, 60, 2.1, 1)),
    corner,
    numbers.picture,
    await price(card.cost, 38, 260, 30),
  );
  return userText(`${place}.name`, face);
}
