// The cards on a player's board, 400 by 300. They leave the rule to the tooltip, so the rest can be large.
import { clipped, document, greyed, moved, rect, type Svg, WHITE } from "tablewright/art";
import type { PrintedText } from "../messages";
import { numbersOf } from "../messages/cards";
import { CARD } from "../rules/cards";
import { LANDMARK, type LandmarkCard } from "../rules/landmarks";
import type { Title } from "../rules/options";
import { cardName, numberPlate, price } from "./cards";
import { cloud, SCENE } from "./grounds";
import { FAMILIES, type Family, PAPER } from "./palette";
import { SCENES } from "./scenes";

const [WIDTH, HEIGHT] = [400, 300];
const NAME_TOP = 192;

/** The picture fills the card above the name, which starts `inset` from the left. */
async function wideFace(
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

export async function cityFace(say: PrintedText, title: Title): Promise<Svg> {
  const card = CARD[title === "diamine" ? "mine" : title];
  const family = FAMILIES[card.colour];
  const numbers = await numberPlate(family, numbersOf(say, card), 14, 12, 0.86);
  const corner = rect(6, 6, numbers.width + 18, 112, family.main, 18);
  // The table writes the number of copies on the cloud.
  return wideFace(
    family,
    SCENES[title](family),
    say.cards[title],
    58,
    clipped("corner", rect(12, 12, WIDTH - 24, 170, WHITE, 12), cloud(330, 60, 2.1, 1)),
    corner,
    numbers.picture,
    await price(card.cost, 38, 260, 30),
  );
}

export async function landmarkFace(say: PrintedText, landmark: LandmarkCard, built: boolean): Promise<Svg> {
  const scene = SCENES[landmark](FAMILIES.landmark);
  const name = say.landmarks[landmark];
  if (built || landmark === "city-hall") return wideFace(FAMILIES.landmark, scene, name, 0);
  return wideFace(
    FAMILIES.unbuilt,
    greyed(scene),
    name,
    0,
    await price(LANDMARK[landmark].cost, 90, 112, 78),
  );
}
