// Small drawings that the map, the boards, the cards and the pieces share. Each is drawn by its middle.
import {
  burst,
  circle,
  group,
  icon,
  INK,
  line,
  moved,
  path,
  rect,
  repeat,
  stroke,
  type Svg,
  WHITE,
} from "tablewright/art";
import type { Colour, Cubes } from "../data/types";
import type { Tile } from "../rules/components";
import { listed } from "../rules/cubes";
import { BRASS, LAMP, PRESTIGE, SEPIA, TILE_ART, TINTS } from "./palette";

/** The symbols are a heart, a drop, a leaf, a moon, a ring and a flower. Each stays within 36 of its middle. */
const SYMBOLS: Record<Colour, Svg> = {
  red: path("M0 32C-48 0 -34 -32 -16 -30Q-5 -29 0 -17Q5 -29 16 -30C34 -32 48 0 0 32Z", WHITE),
  blue: path("M0 -36Q25 -4 25 10A25 25 0 0 1 -25 10Q-25 -4 0 -36Z", WHITE),
  green: path("M-31 31Q-36 -32 32 -32Q34 34 -31 31Z", WHITE) + line("M-29 29L12 -12", TINTS.green, 6),
  black: path("M10 -33A34 34 0 1 0 33 12A26 26 0 0 1 10 -33Z", WHITE),
  gray: circle(0, 0, 24, "none", stroke(INK, 14)),
  violet:
    repeat(5, (petal) => group({ transform: `rotate(${72 * petal})` }, circle(0, -21, 14, WHITE))) +
    circle(0, 0, 10, TINTS.violet),
};

export function cube(colour: Colour, x: number, y: number, size: number, radius = 16): Svg {
  return moved(
    x,
    y,
    size / 100,
    rect(-48, -48, 96, 96, TINTS[colour], radius, stroke(INK, 4)),
    SYMBOLS[colour],
  );
}

/** Draws the cubes from left to right, with the middle of the first at `x`. */
export function cubeRow(cost: Cubes, x: number, y: number, size: number, pitch: number): Svg {
  return listed(cost)
    .map((colour, index) => cube(colour, x + index * pitch, y, size))
    .join("");
}

export function tileFace(tile: Tile, x: number, y: number, size: number): Svg {
  const { ground, icon: name } = TILE_ART[tile];
  return moved(x, y, size / 100, rect(-47, -47, 94, 94, ground, 8, stroke(SEPIA, 6)), icon(name, 0, 0, 78));
}

export function coin(x: number, y: number, size: number): Svg {
  return moved(x, y, size / 100, circle(0, 0, 45, LAMP, stroke("#B77A12", 9)));
}

export function goldSign(x: number, y: number, size: number): Svg {
  return coin(x, y, size) + moved(x, y, size / 100, rect(-13, -13, 26, 26, "#B77A12", 3));
}

export function seal(x: number, y: number, size: number): Svg {
  return moved(x, y, size / 100, burst(0, 0, 48, 41, 14, PRESTIGE));
}

export function prestigeSign(x: number, y: number, size: number): Svg {
  return seal(x, y, size) + moved(x, y, size / 100, burst(0, 2, 29, 12, 5, WHITE));
}

export function wallSign(x: number, y: number, size: number): Svg {
  return moved(
    x,
    y,
    size / 100,
    path(
      "M-42 40V-36h20v18h12v-18h20v18h12v-18h20V40H12V18a12 12 0 0 0 -24 0V40Z",
      "#8C8478",
      stroke(SEPIA, 5),
    ),
  );
}

export function compass(x: number, y: number, size: number): Svg {
  return moved(
    x,
    y,
    size / 100,
    circle(0, 0, 34, "none", stroke(BRASS, 4)),
    burst(0, 0, 30, 10, 8, SEPIA),
    burst(0, 0, 50, 12, 4, BRASS),
    circle(0, 0, 6, PRESTIGE),
  );
}

/** The ship is about 100 units wide. */
export function carrack(sail: string, ink: string): Svg {
  const mast = (x: number, top: number, width: number): Svg =>
    line(`M${x} 22V${top - 6}`, ink, 4) +
    path(
      `M${x - width} ${top}h${2 * width}q7 ${(10 - top) / 2} 0 ${10 - top}h${-2 * width}q7 ${(top - 10) / 2} 0 ${top - 10}Z`,
      sail,
      stroke(ink, 3),
    );
  return mast(-22, -24, 11) + mast(10, -38, 19) + path("M-48 8h16l4 10h58l18 -8l-16 32h-62Z", ink);
}
