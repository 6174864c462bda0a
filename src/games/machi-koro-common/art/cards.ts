// A card's face in the market, 500 by 700, and the parts that the wide cards share with it.
import {
  burst,
  circle,
  clipped,
  document,
  group,
  icon,
  moved,
  path,
  rect,
  type Run,
  type ScanPicture,
  stroke,
  type Svg,
  text,
  type TextBox,
  tryText,
  userText,
} from "tablewright/art";
import type { CardFacts } from "../data/types";
import { type CommonPrints, type Markup, numbersOn } from "../messages/text";
import { coin } from "./drawings";
import { FAMILIES, type Family, INK, PAPER, WHITE } from "./palette";
import { usualScene } from "./scene-parts";
import { SCENES } from "./scenes";

export const CARD_SIZE = { width: 500, height: 700 };

export function frame(color: string): Svg {
  return rect(0, 0, 500, 700, PAPER) + rect(14, 14, 472, 672, color, 24);
}

/** Each family has a shape of its own, since red and green look alike to many players. */
export function familyShape({ name }: Family, x: number, y: number, width: number, height: number): Svg {
  const [middle, centre] = [x + width / 2, y + height / 2];
  switch (name) {
    case "blue":
      return rect(x, y, width, height, WHITE, height / 2);
    case "green":
      return rect(x, y, width, height, WHITE, height / 14);
    case "red":
      return path(
        `M${x} ${y}h${width}v${height * 0.7}L${middle} ${y + height * 1.08}L${x} ${y + height * 0.7}Z`,
        WHITE,
        stroke(WHITE, 2),
      );
    case "purple":
      return group(
        { transform: `translate(${middle} ${centre}) scale(${width / height} 1)` },
        burst(
          0,
          0,
          height * 0.55,
          height * (width > height * 1.3 ? 0.5 : 0.46),
          width > height * 1.3 ? 18 : 12,
          WHITE,
        ),
      );
    default:
      return path(
        `M${middle} ${y - 2}l${width / 2 + 2} ${height / 2 + 2}L${middle} ${y + height + 2}L${x - 2} ${centre}Z`,
        WHITE,
      );
  }
}

/** The plate's width at scale 1, by the number of characters on it. */
const PLATE_WIDTHS = [120, 150, 200, 236, 272];
const PLATE_HEIGHT = 116;

/** A card's numbers on its family's shape, with the plate's upper left corner at a point. */
export async function numberPlate(
  family: Family,
  numbers: string,
  x: number,
  y: number,
  scale: number,
): Promise<{ picture: Svg; width: number }> {
  const width = PLATE_WIDTHS[numbers.length - 1] ?? 272;
  const box = { x: 10, y: family.name === "red" ? -14 : -8, width: width - 20, height: PLATE_HEIGHT + 12 };
  const digits = await text(numbers, box, {
    size: numbers.length < 3 ? 104 : 90,
    minSize: 64,
    color: family.dark,
    weight: 900,
  });
  return {
    picture: moved(x, y, scale, familyShape(family, 0, 0, width, PLATE_HEIGHT), digits),
    width: width * scale,
  };
}

/** A name in one line if it can stay large, and otherwise in two. */
export async function cardName(name: string, box: TextBox, size: number): Promise<Svg> {
  const style = { color: WHITE, weight: 900 } as const;
  const twoLines = Math.min(size, Math.floor(box.height / 2.4));
  // A line breaks only at a space, so a hyphenated name gets a space after its last hyphen.
  const breakable = name.replace(/-(?!.*-)/, "- ");
  return (
    (await tryText(name, box, { ...style, size, minSize: twoLines })) ??
    (await text(breakable, box, { ...style, size: twoLines, minSize: 18, maxLines: 2 }))
  );
}

export async function price(cost: number, x: number, y: number, radius: number): Promise<Svg> {
  const box = { x: x - radius, y: y - 1.05 * radius, width: 2 * radius, height: 2 * radius };
  const size = Math.floor(radius * (cost < 10 ? 1.6 : 1.3));
  const digits = await text(`${cost}`, box, { size, color: "#4A2A00", weight: 900 });
  return circle(x, y, radius * 1.08, PAPER) + coin(x, y, radius) + digits;
}

export function typeSymbol(name: string, rim: string): (x: number, y: number, size: number) => Svg {
  return (x, y, size) =>
    circle(x, y, size / 2, WHITE, stroke(rim, Math.max(2, size / 20))) + icon(name, x, y, size * 0.7);
}

/** Markers from Unicode's private use area carry the styles through a sentence that the catalogue builds. */
export function markedWith<Icon extends string>(emojis: Record<Icon, string>): Markup<Icon> {
  return { on: "\uE000*", off: "\uE000", type: (name) => `\uE000#${emojis[name]}\uE000` };
}

export function runsOf(marked: string, family: Family): Run[] {
  return marked.split("\uE000").map((part, index): Run => {
    if (index % 2 === 0) return { text: part };
    if (part.startsWith("#")) return { symbol: typeSymbol(part.slice(1), family.dark) };
    return { text: part.slice(1), color: family.main, weight: 900 };
  });
}

/** All that an establishment's faces show. */
export interface CardLook {
  card: CardFacts;
  name: string;
  /** The emoji of its type. */
  symbol: string;
  /** Its rule, worded with `markedWith`. */
  rule: string;
  /** The id whose drawing it shows. */
  scene: string;
  /** Where its entry is, for an error. */
  place: string;
}

/** A card with no drawing of its own gets one that suits its colour. */
export function sceneOf({ card, scene, symbol, place }: CardLook): Promise<Svg> {
  const family = FAMILIES[card.colour];
  const drawn = card.picture === undefined ? SCENES[scene] : undefined;
  const draw = (): Svg => (drawn ?? usualScene(card.colour, card.picture ?? symbol, symbol))(family);
  return userText(`${place}.picture`, Promise.resolve().then(draw));
}

export function framedScene(scene: Svg): Svg {
  return clipped("scene", rect(28, 148, 444, 250, WHITE, 14), moved(28, 88, 1, scene));
}

export async function marketFace(say: CommonPrints, look: CardLook): Promise<Svg> {
  const { card, name, place } = look;
  const family = FAMILIES[card.colour];
  const numbers = await numberPlate(family, numbersOn(say, card), 30, 22, 1);
  const timingBox = { x: numbers.width + 44, y: 20, width: 428 - numbers.width, height: 120 };
  const timing = { size: 44, minSize: 22, maxLines: 3, color: WHITE, weight: 700 } as const;
  const rule = { size: 30, minSize: 14, maxLines: 6, color: INK, weight: 700 } as const;
  return document(
    CARD_SIZE.width,
    CARD_SIZE.height,
    frame(family.main),
    framedScene(await sceneOf(look)),
    numbers.picture,
    await text(say.printed.ribbons[card.colour], timingBox, timing),
    typeSymbol(look.symbol, family.dark)(428, 192, 76),
    await userText(`${place}.name`, cardName(name, { x: 22, y: 394, width: 456, height: 160 }, 84)),
    rect(100, 556, 374, 120, PAPER, 14),
    await userText(
      `${place}.effect`,
      text(runsOf(look.rule, family), { x: 150, y: 554, width: 318, height: 122 }, rule),
    ),
    await price(card.cost, 80, 618, 64),
  );
}

/** Shows a scan as the whole of an upright face. */
export function scannedFace(scan: ScanPicture): Svg {
  return document(CARD_SIZE.width, CARD_SIZE.height, scan({ x: 0, y: 0, ...CARD_SIZE }));
}
