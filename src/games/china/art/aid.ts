// The pictured aid: a turn on its upper half, and what scores on its lower half.
import { at } from "tablewright";
import {
  aidSheet,
  circle,
  icon,
  line,
  moved,
  PAPER,
  path,
  rect,
  repeat,
  stroke,
  type Svg,
} from "tablewright/art";
import type { PrintedText } from "../messages/things";
import { AID_HALVES } from "../ui/layout";
import { roof } from "./motifs";
import { BRASS, LACQUER, LAMP, SAND, SEPIA, TINTS } from "./palette";

const BLUE = "#2F83E6";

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

export function aid(say: PrintedText, half: number): Promise<Svg> {
  const colors = { paper: SAND, band: LACQUER, title: LAMP };
  return aidSheet(at(AID_HALVES, half), {
    ...at(say.printed.aid, half),
    pictures: at(PICTURES, half),
    colors,
  });
}
