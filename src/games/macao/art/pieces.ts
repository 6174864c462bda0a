// The small pieces. A player's pieces show their place's shape as well as its colour.
import { at, OWNER_COLORS } from "tablewright";
import { circle, css, document, INK, inkOn, moved, ownerShape, rect, type Svg } from "tablewright/art";
import type { Colour } from "../data/types";
import type { Tile } from "../rules/components";
import { carrack, cube, tileFace } from "./motifs";
import { SAND, SEPIA } from "./palette";

const SIZE = 192;
const MIDDLE = SIZE / 2;

function piece(rim: string, ...face: Svg[]): Svg {
  return document(SIZE, SIZE, rect(0, 0, SIZE, SIZE, rim), ...face);
}

function ownerDisc(place: number, ...face: Svg[]): Svg {
  return piece(INK, circle(MIDDLE, MIDDLE, 84, css(at(OWNER_COLORS, place).main)), ...face);
}

export function ownerMarker(place: number): Svg {
  return ownerDisc(place, ownerShape(place, MIDDLE, MIDDLE, 92));
}

export function ship(place: number): Svg {
  const ink = inkOn(place);
  const ground = css(at(OWNER_COLORS, place).main);
  return ownerDisc(
    place,
    moved(MIDDLE, MIDDLE - 2, 1.42, carrack(ink, ink), ownerShape(place, 13, -14, 28, ground)),
  );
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
