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
  stroke,
  type Svg,
  text,
  type TextBox,
  tryText,
} from "tablewright/art";
import type { PrintedText } from "../messages";
import { type Markup, numbersOf, ruleOf } from "../messages/cards";
import { CARD, type Icon } from "../rules/cards";
import type { Title } from "../rules/options";
import { coin } from "./drawings";
import { FAMILIES, type Family, INK, PAPER, TYPE_ICONS, WHITE } from "./palette";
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
    (await text(breakable, box, { ...style, size: twoLines, minSize: 28, maxLines: 2 }))
  );
}

export async function price(cost: number, x: number, y: number, radius: number): Promise<Svg> {
  const box = { x: x - radius, y: y - 1.05 * radius, width: 2 * radius, height: 2 * radius };
  const size = Math.floor(radius * (cost < 10 ? 1.6 : 1.3));
  const digits = await text(`${cost}`, box, { size, color: "#4A2A00", weight: 900 });
  return circle(x, y, radius * 1.08, PAPER) + coin(x, y, radius) + digits;
}

function typeSymbol(name: string, rim: string): (x: number, y: number, size: number) => Svg {
  return (x, y, size) =>
    circle(x, y, size / 2, WHITE, stroke(rim, Math.max(2, size / 20))) + icon(name, x, y, size * 0.7);
}

/** Markers from Unicode's private use area carry the styles through a sentence that the catalogue builds. */
const MARKED: Markup = { on: "\uE000*", off: "\uE000", type: (name) => `\uE000#${name}\uE000` };

function runsOf(marked: string, family: Family): Run[] {
  return marked.split("\uE000").map((part, index): Run => {
    if (index % 2 === 0) return { text: part };
    if (part.startsWith("#")) return { symbol: typeSymbol(TYPE_ICONS[part.slice(1) as Icon], family.dark) };
    return { text: part.slice(1), color: family.main, weight: 900 };
  });
}

export async function marketFace(say: PrintedText, title: Title): Promise<Svg> {
  const card = CARD[title === "diamine" ? "mine" : title];
  const family = FAMILIES[card.colour];
  const numbers = await numberPlate(family, numbersOf(say, card), 30, 22, 1);
  const timingBox = { x: numbers.width + 44, y: 20, width: 428 - numbers.width, height: 120 };
  const timing = { size: 44, minSize: 22, maxLines: 3, color: WHITE, weight: 700 } as const;
  const rule = { size: 30, minSize: 20, maxLines: 5, color: INK, weight: 700 } as const;
  return document(
    CARD_SIZE.width,
    CARD_SIZE.height,
    frame(family.main),
    clipped("scene", rect(28, 148, 444, 250, WHITE, 14), moved(28, 88, 1, SCENES[title](family))),
    numbers.picture,
    await text(say.printed.ribbons[card.colour], timingBox, timing),
    typeSymbol(TYPE_ICONS[card.icon], family.dark)(428, 192, 76),
    await cardName(say.cards[title], { x: 22, y: 394, width: 456, height: 160 }, 84),
    rect(100, 556, 374, 120, PAPER, 14),
    await text(
      runsOf(ruleOf(say, card.id, MARKED), family),
      { x: 150, y: 554, width: 318, height: 122 },
      rule,
    ),
    await price(card.cost, 80, 618, 64),
  );
}
