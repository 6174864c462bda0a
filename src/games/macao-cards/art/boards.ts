// The baize, and what lies on it.
import { at } from "tablewright";
import {
  canvasOf,
  caption,
  document,
  framed,
  group,
  INK,
  line,
  PAPER,
  path,
  rect,
  repeat,
  stroke,
  type Svg,
  WHITE,
} from "tablewright/art";
import { type Rank, type Suit, SUITS } from "../rules/cards";
import { BAIZE_SIZE, RING_BOX } from "../ui/layout";
import { TAG } from "../ui/seating";
import { BRASS, DEEP_FELT, FELT, LAMP, pip } from "./suits";

/** The baize has no fine detail, so it gets fewer pixels than a board. */
const BAIZE_PIXELS = 30;
const LAMP_RINGS = 14;

/** A lamp hangs over the middle, and the four suits are woven in. */
export function baize(): Svg {
  const [width, height] = [
    Math.round(BAIZE_SIZE.width * BAIZE_PIXELS),
    Math.round(BAIZE_SIZE.depth * BAIZE_PIXELS),
  ];
  const [columns, rows] = [25, 14];
  const pitch = width / (columns - 1);
  const woven = repeat(columns * rows, (cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const suit = at(SUITS, (column + 2 * row) % SUITS.length);
    return pip(suit, (column + (row % 2) / 2) * pitch, row * pitch, 0.4 * pitch, WHITE);
  });
  const light = repeat(LAMP_RINGS, (ring) => {
    const inset = 22 * ring;
    return rect(inset, inset / 2 + 20, width - 2 * inset, height - inset - 40, FELT, height / 2, {
      opacity: 0.16,
    });
  });
  return document(
    width,
    height,
    rect(0, 0, width, height, DEEP_FELT),
    light,
    group({ opacity: 0.03 }, woven),
  );
}

export function nameTag(): Svg {
  const canvas = canvasOf({ x: 0, z: 0, ...TAG });
  const { width, height } = canvas;
  // The dark end sets off the owner's token, which may be white.
  return framed(canvas, BRASS, 5, rect(0, 0, width, height, PAPER), rect(0, 0, 0.85 * height, height, INK));
}

/** Four arrows round the pile. */
export function direction(clockwise: boolean): Svg {
  const { width: size } = canvasOf(RING_BOX);
  const [middle, radius] = [size / 2, size * 0.44];
  const color = clockwise ? LAMP : "#8FD8FF";
  const from = `${-radius * Math.sin(1.05)} ${-radius * Math.cos(1.05)}`;
  const arrow =
    line(`M${from}A${radius} ${radius} 0 0 1 0 ${-radius}`, color, 30) +
    path(`M0 ${-radius - 46}l92 54l-96 38Z`, color, stroke(color, 8));
  return document(
    size,
    size,
    rect(0, 0, size, size, DEEP_FELT),
    group(
      { transform: `translate(${middle} ${middle}) scale(${clockwise ? 1 : -1} 1)` },
      repeat(4, (turn) => group({ transform: `rotate(${90 * turn + 8})` }, arrow)),
    ),
  );
}

export async function wishToken(wish: Suit | Rank): Promise<Svg> {
  const suit = SUITS.find((each) => each === wish);
  const sign = suit === undefined ? await caption(wish, 128, 124, 220, 170, INK) : pip(suit, 128, 128, 180);
  return document(256, 256, rect(0, 0, 256, 256, PAPER), sign);
}
