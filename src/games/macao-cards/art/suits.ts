// The four suits, and the colours of the table.
import { circle, moved, path, type Svg } from "tablewright/art";
import type { Suit } from "../rules/cards";

export const FELT = "#217049";
export const DEEP_FELT = "#123D30";
export const BRASS = "#D9A93F";
export const LAMP = "#FFD24A";
export const WINE = "#8E1F2F";

export const SUIT_INKS: Record<Suit, string> = {
  spades: "#1F1B2E",
  hearts: "#CF1F2E",
  clubs: "#1F1B2E",
  diamonds: "#CF1F2E",
};

const STEM = "M-4 8C-4 30 -10 42 -20 50H20C10 42 4 30 4 8Z";

/** Each shape stays within 50 units of its middle. */
const SHAPES: Record<Suit, (fill: string) => Svg> = {
  spades: (fill) =>
    path("M0 -50C12 -28 45 -12 45 12C45 38 12 42 0 18C-12 42 -45 38 -45 12C-45 -12 -12 -28 0 -50Z", fill) +
    path(STEM, fill),
  hearts: (fill) =>
    path("M0 48C-12 26 -47 6 -47 -20C-47 -50 -10 -54 0 -24C10 -54 47 -50 47 -20C47 6 12 26 0 48Z", fill),
  clubs: (fill) =>
    circle(0, -27, 22, fill) +
    circle(-26, 11, 22, fill) +
    circle(26, 11, 22, fill) +
    circle(0, 2, 12, fill) +
    path(STEM, fill),
  diamonds: (fill) => path("M0 -50Q17 -22 40 0Q17 22 0 50Q-17 22 -40 0Q-17 -22 0 -50Z", fill),
};

export function pip(suit: Suit, x: number, y: number, size: number, fill = SUIT_INKS[suit]): Svg {
  return moved(x, y, size / 100, SHAPES[suit](fill));
}
