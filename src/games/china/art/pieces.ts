// The small pieces. A player's pieces show the symbol of their place as well as its colour.
import { at, OWNER_COLORS } from "tablewright";
import {
  circle,
  css,
  document,
  icon,
  INK,
  inkOn,
  line,
  moved,
  outlined,
  ownerShape,
  path,
  rect,
  repeat,
  stroke,
  type Svg,
  WHITE,
} from "tablewright/art";
import type { TileFace } from "../rules/land";
import { roof } from "./motifs";
import { BRASS, LACQUER, LAMP, NIGHT, TEAL, TILE_ART } from "./palette";

const SIZE = 256;
const MIDDLE = SIZE / 2;

function disc(rim: string, ground: string, ...face: Svg[]): Svg {
  return document(SIZE, SIZE, rect(0, 0, SIZE, SIZE, rim), circle(MIDDLE, MIDDLE, 114, ground), ...face);
}

function houseShape(ink: string): Svg {
  return rect(-72, -8, 144, 100, ink, 6) + roof(-16, 214, 76, ink);
}

function emissaryShape(ink: string): Svg {
  return [
    path("M-72 76Q-66 -6 -22 -12H22Q66 -6 72 76Q0 118 -72 76Z", ink),
    circle(0, -42, 26, ink),
    path("M-58 -56L0 -96L58 -56Z", ink, stroke(ink, 6)),
  ].join("");
}

export function house(place: number): Svg {
  const ground = css(at(OWNER_COLORS, place).main);
  return document(
    SIZE,
    SIZE,
    rect(0, 0, SIZE, SIZE, INK),
    rect(12, 12, 232, 232, ground, 14),
    moved(MIDDLE, MIDDLE, 0.92, houseShape(inkOn(place))),
    ownerShape(place, MIDDLE, 167, 72, ground),
  );
}

export function emissary(place: number): Svg {
  const ground = css(at(OWNER_COLORS, place).main);
  return disc(
    INK,
    ground,
    moved(MIDDLE, MIDDLE - 4, 0.86, emissaryShape(inkOn(place))),
    ownerShape(place, MIDDLE, 160, 62, ground),
  );
}

export function fortification(): Svg {
  const [stone, shade] = ["#B9B4AC", "#4D4A4F"];
  const merlons = repeat(3, (index) => {
    const along = 66 + index * 46;
    return (
      rect(along, 6, 32, 24, stone) +
      rect(along, 226, 32, 24, stone) +
      rect(6, along, 24, 32, stone) +
      rect(226, along, 24, 32, stone)
    );
  });
  const towers = repeat(4, (index) =>
    rect(4 + (index % 2) * 196, 4 + Math.floor(index / 2) * 196, 52, 52, stone, 6, stroke(INK, 6)),
  );
  return document(
    SIZE,
    SIZE,
    rect(0, 0, SIZE, SIZE, shade),
    merlons,
    rect(34, 34, 188, 188, "#8C8884", 4),
    circle(MIDDLE, MIDDLE, 70, "#D8D2C6"),
    towers,
  );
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

export function emperor(): Svg {
  return disc(BRASS, LACQUER, icon("crown", MIDDLE, MIDDLE - 8, 176));
}

export function scoredMarker(): Svg {
  return disc(LAMP, NIGHT, line("M70 134l40 42l78 -92", WHITE, 30));
}
