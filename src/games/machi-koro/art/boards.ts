// The boards, drawn from the same layout that places the pieces on them.
import type { Box, PlayerColor } from "tablewright";
import {
  canvasOf,
  circle,
  fade,
  framed,
  group,
  PIXELS,
  rect,
  repeat,
  stroke,
  type Svg,
} from "tablewright/art";
import { BOARD_SIZE, boardLayout, MAIN, MAIN_LAYOUT, OPTIONS_PANEL } from "../ui/layout";
import { skyline } from "./grounds";
import { LAMP, PAPER, WHITE } from "./palette";

const NIGHT = "#1B2740";
const DUSK = "#2F4468";

/** The ground is dark, so that the cards and a pending card's yellow border stand out. */
const BOARD_COLORS: Partial<Record<PlayerColor, [frame: string, ground: string, horizon: string]>> = {
  White: ["#F1EEF5", "#3E4254", "#73788F"],
  Red: ["#DB4038", "#4E1F29", "#93403F"],
  Yellow: ["#EDCF24", "#4A3F1B", "#8C7A2E"],
  Green: ["#3DAD47", "#1B4029", "#3F7D48"],
  Blue: ["#3188EC", "#193559", "#3A6CA5"],
};

export function playerBoard(color: PlayerColor): Svg {
  const board: Box = { x: 0, z: 0, ...BOARD_SIZE };
  const canvas = canvasOf(board);
  const { width, height, plate } = canvas;
  const layout = boardLayout(board);
  const [frame, ground, horizon] = BOARD_COLORS[color] ?? ["#888888", NIGHT, DUSK];
  const accent = color === "White" ? "#77738B" : frame;
  return framed(
    canvas,
    frame,
    20,
    fade(0, 0, width, height, ground, horizon),
    stars(width, height - 300),
    group({ opacity: 0.3 }, skyline(width, height - 20, ground, horizon, 2.6)),
    group({ opacity: 0.55 }, skyline(width, height - 18, ground, LAMP, 1.4)),
    rect(0, 0, width, 3.05 * PIXELS, PAPER),
    rect(0, 3.05 * PIXELS - 6, width, 8, accent),
    plate(layout.treasury, "#FFE9A3", 0, 0.5, stroke("#E8A317", 6)),
    plate(layout.number, WHITE, -0.05, 0.9, stroke(accent, 12)),
    plate(layout.landmarks, WHITE, 0.1, 0.25, { opacity: 0.1 }),
  );
}

function stars(width: number, height: number): Svg {
  return repeat(Math.floor(width / 40), (index) =>
    circle((index * 397) % width, (index * 251) % height, 2 + (index % 3), WHITE, { opacity: 0.18 }),
  );
}

export function mainBoard(): Svg {
  const canvas = canvasOf(MAIN);
  const { width, height, plate } = canvas;
  const street = height - 12;
  return framed(
    canvas,
    "#C99B3F",
    12,
    fade(0, 0, width, height, DUSK, "#56608F"),
    stars(width, street - 500),
    group({ opacity: 0.3 }, skyline(width, street, NIGHT, DUSK, 4.2)),
    group({ opacity: 0.5 }, skyline(width, street + 2, NIGHT, LAMP, 2.1)),
    rect(0, 0, width, 3.2 * PIXELS, NIGHT),
    plate(MAIN_LAYOUT.side, NIGHT, 0, 0.4, { opacity: 0.92 }),
    plate(MAIN_LAYOUT.dice, "#24594E", 0.1, 0.5, stroke("#C99B3F", 6)),
  );
}

export function panel(): Svg {
  const canvas = canvasOf(OPTIONS_PANEL);
  const { width, height } = canvas;
  return framed(canvas, "#C99B3F", 10, fade(0, 0, width, height, NIGHT, "#243453"));
}
