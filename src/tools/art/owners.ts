// Each place has a shape as well as a colour, for those who cannot tell the colours apart.
import { at } from "../../engine/lists";
import { INK, WHITE } from "./canvas";
import { burst, circle, moved, path, rect, stroke, type Svg } from "./svg";

/** By place, each within 50 of its middle. */
const SHAPES: readonly ((fill: string) => Svg)[] = [
  (fill) => circle(0, 0, 44, fill),
  (fill) => path("M0 -44L48 40H-48Z", fill, stroke(fill, 6)),
  (fill) => burst(0, 4, 52, 22, 5, fill),
  (fill) => rect(-39, -39, 78, 78, fill, 6),
  (fill) => path("M0 -50L44 0L0 50L-44 0Z", fill, stroke(fill, 4)),
  (fill) => path("M-15 -45H15V-15H45V15H15V45H-15V15H-45V-15H-15Z", fill, stroke(fill, 4)),
];
/** White and Yellow need a dark mark. */
const LIGHT_PLACES = [0, 2];

/** It stands out on the place's own colour. */
export function inkOn(place: number): string {
  return LIGHT_PLACES.includes(place) ? INK : WHITE;
}

export function ownerShape(place: number, x: number, y: number, size: number, fill = inkOn(place)): Svg {
  return moved(x, y, size / 100, at(SHAPES, place)(fill));
}
