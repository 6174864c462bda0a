// The round tiles.
import { circle, document, icon, line, outlined, rect, stroke, type Svg, WHITE } from "tablewright/art";
import type { TileFace } from "../rules/land";
import { BRASS, LAMP, NIGHT, TEAL, TILE_ART } from "./palette";

const SIZE = 256;
const MIDDLE = SIZE / 2;

function disc(rim: string, ground: string, ...face: Svg[]): Svg {
  return document(SIZE, SIZE, rect(0, 0, SIZE, SIZE, rim), circle(MIDDLE, MIDDLE, 114, ground), ...face);
}

export function bonusTile(face: TileFace): Svg {
  if (face !== "hidden")
    return disc(NIGHT, TILE_ART[face].ground, outlined(icon(TILE_ART[face].icon, MIDDLE, MIDDLE, 150)));
  return disc(
    BRASS,
    TEAL,
    circle(MIDDLE, MIDDLE, 96, "none", { ...stroke(BRASS, 5), "stroke-dasharray": "2 14" }),
    line("M96 100q0 -34 33 -34t33 30q0 18 -18 28t-16 26", LAMP, 20),
    circle(MIDDLE, 186, 13, LAMP),
  );
}

export function scoredMarker(): Svg {
  return disc(LAMP, NIGHT, line("M70 134l40 42l78 -92", WHITE, 30));
}
