// The lot cards, and the cover that is also their back.
import { document, fade, INK, PAPER, rect, stroke, type Svg, text } from "tablewright/art";
import type { PrintedText } from "../messages/money";
import { COLUMNS, DISTRICTS, type Lot, LOTS, siteOf } from "../rules/map";
import { gate, lanterns } from "./ornaments";
import { BRASS, DUSK, LACQUER, LAMP, NIGHT } from "./palette";

export const CARD = { width: 400, height: 560 };
const PITCH = 20;

/** The number is at the upper left, where it shows in a fanned hand. */
export async function lotCard(say: PrintedText, lot: Lot): Promise<Svg> {
  const { width, height } = CARD;
  const district = DISTRICTS.findIndex((lots) => lots.includes(lot));
  const town = LOTS.map((each) => {
    const { column, row } = siteOf(each);
    const [x, y] = [(width - COLUMNS * PITCH) / 2 + column * PITCH, 236 + row * PITCH];
    const fill = each === lot ? LACQUER : DISTRICTS[district]?.includes(each) === true ? BRASS : "#CDBFA3";
    return rect(x + 1, y + 1, PITCH - 2, PITCH - 2, fill, 2);
  });
  return document(
    width,
    height,
    rect(0, 0, width, height, PAPER),
    rect(0, 0, width, 200, LACQUER),
    lanterns(230, 400, 24, 2, 1.15),
    await text(
      `${lot}`,
      { x: 14, y: 10, width: 176, height: 180 },
      { size: 122, minSize: 100, color: PAPER, weight: 900 },
    ),
    ...town,
    await text(
      say.printed.district({ number: district + 1 }),
      { x: 20, y: 474, width: 360, height: 66 },
      { size: 50, minSize: 30, color: INK, weight: 900 },
    ),
  );
}

export async function cover(say: PrintedText, width: number, height: number): Promise<Svg> {
  const scale = width / CARD.width;
  const title = { x: width * 0.08, y: height * 0.27, width: width * 0.84, height: 80 * scale };
  return document(
    width,
    height,
    fade(0, 0, width, height, NIGHT, DUSK),
    lanterns(0, width, 16 * scale, 5, 0.8 * scale),
    await text(say.title, title, { size: 62 * scale, minSize: 30 * scale, color: LAMP, weight: 900 }),
    gate(width / 2, height - 12 * scale, Math.min(0.85 * scale, height / 640)),
    rect(0, 0, width, height, "none", 0, stroke(BRASS, 20 * scale)),
  );
}
