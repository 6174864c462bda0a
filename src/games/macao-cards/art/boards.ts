// The mat and what lies on it, and a player's board.
import { at } from "tablewright";
import {
  boardPicture,
  canvasOf,
  caption,
  circle,
  document,
  framed,
  group,
  INK,
  line,
  PAPER,
  path,
  PIXELS,
  rect,
  repeat,
  stroke,
  type Svg,
  WHITE,
} from "tablewright/art";
import type { PrintedText } from "../messages/things";
import { type Rank, type Suit, SUITS } from "../rules/cards";
import { BOARD_SIZE, boardLayout, MAT, RING_BOX, TITLE } from "../ui/layout";
import { BRASS, DEEP_FELT, FELT, LAMP, NIGHT, pip, WINE } from "./suits";

function pips(columns: number, rows: number, pitch: number, top: number, opacity: number): Svg {
  const one = (cell: number): Svg => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    return pip(
      at(SUITS, (column + 2 * row) % SUITS.length),
      (column + (row % 2) / 2) * pitch,
      top + row * pitch,
      pitch * 0.5,
      WHITE,
    );
  };
  return group({ opacity }, repeat(columns * rows, one));
}

export function mat(): Svg {
  const canvas = canvasOf(MAT);
  const { width, height } = canvas;
  return framed(
    canvas,
    BRASS,
    12,
    rect(0, 0, width, height, FELT),
    pips(16, 10, 160, 380, 0.035),
    rect(0, 0, width, 3.5 * PIXELS, DEEP_FELT),
  );
}

export async function title({ printed }: PrintedText): Promise<Svg> {
  const canvas = canvasOf(TITLE);
  const { width, height } = canvas;
  const suits = SUITS.map((suit, index) => {
    const x = index < 2 ? 170 + index * 250 : width - 170 - (3 - index) * 250;
    return circle(x, height / 2, 108, PAPER) + pip(suit, x, height / 2, 140);
  });
  return framed(
    canvas,
    BRASS,
    12,
    rect(0, 0, width, height, WINE),
    ...suits,
    await caption(printed.title, width / 2, height * 0.38, 920, 250, PAPER),
    await caption(printed.subtitle, width / 2, height * 0.78, 920, 84, LAMP),
  );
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

export function playerBoard(place: number): Svg {
  const { board, marker } = boardLayout({ x: 0, z: 0, ...BOARD_SIZE });
  return boardPicture(place, board, marker, NIGHT, pips(13, 3, 116, 240, 0.05));
}
