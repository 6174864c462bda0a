// The tops of the cubes, and the tiles.
import { circle, document, INK, rect, type Svg } from "tablewright/art";
import type { Colour } from "../data/types";
import type { Tile } from "../rules/components";
import { cube, tileFace } from "./motifs";
import { SAND, SEPIA } from "./palette";

const SIZE = 192;
const MIDDLE = SIZE / 2;

function piece(rim: string, ...face: Svg[]): Svg {
  return document(SIZE, SIZE, rect(0, 0, SIZE, SIZE, rim), ...face);
}

export function cubePiece(colour: Colour): Svg {
  return piece(INK, cube(colour, MIDDLE, MIDDLE, SIZE, 4));
}

export function tilePiece(tile: Tile): Svg {
  return piece(SEPIA, tileFace(tile, MIDDLE, MIDDLE, SIZE));
}

export function tributeDisc(): Svg {
  return piece(SEPIA, circle(MIDDLE, MIDDLE, 80, SAND));
}
