// The cards, and the cover that is also their back.
import {
  circle,
  clipped,
  document,
  fade,
  group,
  moved,
  PAPER,
  path,
  rect,
  repeat,
  stroke,
  type Svg,
  text,
  type TextStyle,
  tryText,
  WHITE,
} from "tablewright/art";
import { BOARD } from "../data/board";
import type { Colour } from "../data/types";
import { cardHeading } from "../messages/faces";
import type { PrintedText } from "../messages/things";
import { badge, mountains, pagoda, polygon } from "./motifs";
import { BRASS, LACQUER, LAMP, NIGHT, SAND, TEAL, TINTS, WATER } from "./palette";

export const CARD = { width: 400, height: 560 };
const HEADER = { x: 26, y: 20, width: 348, height: 88 };
const HEADER_STYLE: TextStyle = { size: 62, minSize: 24, color: PAPER, weight: 900 };
const SMALL_MAP = { width: 230, height: 164 };

/** The regions that the card pays for stand out. */
function smallMap(colour: Colour, x: number, y: number): Svg {
  const scale = Math.min(SMALL_MAP.width / BOARD.size.width, SMALL_MAP.height / BOARD.size.height);
  const { main, dark } = TINTS[colour];
  const regions = BOARD.regions.map((region) =>
    path(polygon(region.outline), region.colour === colour ? main : SAND, stroke(dark, 2.5 / scale)),
  );
  const lake = BOARD.lake.length < 3 ? "" : path(polygon(BOARD.lake), WATER);
  return moved(
    x - (scale * BOARD.size.width) / 2,
    y - (scale * BOARD.size.height) / 2,
    scale,
    lake,
    ...regions,
  );
}

export async function card(say: PrintedText, colour: Colour): Promise<Svg> {
  const { width, height } = CARD;
  const tints = TINTS[colour];
  const { ground, main, dark } = tints;
  const hills = repeat(4, (index) =>
    moved(30 + index * 116, 352, 1.5 + (index % 2) * 0.45, mountains(ground, main)),
  );
  return document(
    width,
    height,
    rect(0, 0, width, height, PAPER),
    clipped(
      "face",
      rect(14, 14, width - 28, height - 28, WHITE, 22),
      fade(0, 100, width, 260, main, ground),
      group({ opacity: 0.8 }, hills),
      rect(0, 350, width, 210, ground),
      rect(0, 0, width, 112, dark),
    ),
    (await tryText(cardHeading(say, colour), HEADER, HEADER_STYLE)) ??
      (await text(say.printed.faces.colour({ colour }), HEADER, HEADER_STYLE)),
    badge(tints, width / 2, 236, 98),
    smallMap(colour, width / 2, 450),
  );
}

export async function cover(say: PrintedText, width: number, height: number): Promise<Svg> {
  const scale = width / CARD.width;
  const title = { x: width * 0.08, y: height * 0.07, width: width * 0.84, height: 130 * scale };
  const ground = height - 26 * scale;
  return document(
    width,
    height,
    fade(0, 0, width, height, LACQUER, "#E0702E"),
    circle(width / 2, height * 0.68, Math.min(140 * scale, height * 0.28), LAMP),
    repeat(4, (index) =>
      moved(
        (20 + index * 120) * scale,
        ground,
        (1.5 + (index % 3 === 0 ? 0.9 : 0)) * scale,
        mountains(TEAL, NIGHT),
      ),
    ),
    moved(width / 2, ground, Math.min(2.1 * scale, height / 250), pagoda(NIGHT)),
    rect(0, ground, width, height, NIGHT),
    await text(say.title, title, { size: 100 * scale, minSize: 30 * scale, color: PAPER, weight: 900 }),
    rect(0, 0, width, height, "none", 0, stroke(BRASS, 24 * scale)),
  );
}
