// The pictured aid: a turn on its upper half, and what scores on its lower half.
import { at, type Box, inside } from "tablewright";
import {
  canvasOf,
  circle,
  document,
  icon,
  INK,
  joined,
  line,
  moved,
  PAPER,
  path,
  rect,
  repeat,
  stroke,
  type Svg,
  text,
} from "tablewright/art";
import type { PrintedText } from "../messages/things";
import { AID_HALVES } from "../ui/layout";
import { roof } from "./motifs";
import { BRASS, LACQUER, LAMP, SAND, SEPIA, TINTS } from "./palette";

const BLUE = "#2F83E6";
const HEADING_DEPTH = 1.6;
const PICTURE_WIDTH = 3.5;

function house(x: number, y: number, scale: number, fill = BLUE): Svg {
  return moved(x, y, scale, rect(-72, -8, 144, 100, fill, 6), roof(-16, 214, 76, fill));
}

function emissary(x: number, y: number, scale: number): Svg {
  const robe = path("M-72 76Q-66 -6 -22 -12H22Q66 -6 72 76Q0 118 -72 76Z", BLUE);
  return moved(x, y, scale, robe, circle(0, -42, 26, BLUE), path("M-58 -56L0 -96L58 -56Z", BLUE));
}

function card(x: number, y: number, fill: string): Svg {
  return rect(x - 34, y - 48, 68, 96, fill, 8, stroke(PAPER, 5));
}

/** Each is drawn round the origin, and is about 250 pixels across. */
const PICTURES: readonly (readonly Svg[])[] = [
  [
    card(-85, 0, TINTS.red.main) +
      line("M-25 45L0 -45", SEPIA, 8) +
      card(50, -12, TINTS.green.main) +
      card(85, 14, TINTS.green.main),
    house(-62, 0, 0.55) + emissary(62, 0, 0.6),
    circle(0, 0, 105, PAPER, stroke(BRASS, 8)) + icon("dragon", 0, 0, 160),
  ],
  [
    house(-62, -45, 0.5) + house(62, -45, 0.5) + house(0, 60, 0.5, LACQUER),
    emissary(-85, 0, 0.5) + path("M0 -36L36 0L0 36L-36 0Z", LACQUER) + emissary(85, 0, 0.5),
    line("M-95 -50L-32 50L32 -50L95 50", SEPIA, 12) +
      repeat(4, (index) => house(-95 + 63 * index, index % 2 === 0 ? -50 : 50, 0.36)),
  ],
];

export async function aid(say: PrintedText, half: number): Promise<Svg> {
  const box: Box = at(AID_HALVES, half);
  const { width, height, area, plate } = canvasOf(box);
  const { title, lines } = at(say.printed.aid, half);
  const pitch = (box.depth - HEADING_DEPTH) / lines.length;
  const heading = inside(box, 0, 0, box.width, HEADING_DEPTH);
  const rows = lines.flatMap((words, row) => {
    const top = HEADING_DEPTH + row * pitch;
    const picture = area(inside(box, 0.2 + PICTURE_WIDTH / 2, top + pitch / 2, 0, 0));
    const beside = area(inside(box, PICTURE_WIDTH + 0.3, top, box.width - PICTURE_WIDTH - 0.5, pitch));
    return [
      plate(inside(box, 0, top, box.width, 0.04), BRASS, 0, 0),
      moved(picture.x, picture.y, 1, at(at(PICTURES, half), row)),
      text(words, beside, { size: 74, minSize: 54, maxLines: 4, color: INK, weight: 700 }),
    ];
  });
  return document(
    width,
    height,
    rect(0, 0, width, height, SAND),
    plate(heading, LACQUER, 0, 0),
    await text(title, area(heading), { size: 92, minSize: 60, color: LAMP, weight: 900 }),
    await joined(rows),
  );
}
