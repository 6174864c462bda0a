// Where everything lies. The art reads these too, so a board's picture always fits what is put on it.
import { at } from "../../../engine/lists";
import type { Box, Place } from "../../../table/scene";
import { BOARD_TOP, CARD_DEPTH, CARD_WIDTH, inside } from "../../../table/widgets";

export const TABLE_SIZE = { width: 76.4, depth: 43.2 };

export const MAIN: Box = { x: 0, z: 7.75, width: 33.4, depth: 26.5 };
export const OPTIONS_PANEL: Box = { x: -27.4, z: 15.5, width: 20.4, depth: 11 };
export const LEDGER_PANEL: Box = { ...OPTIONS_PANEL, x: 27.4 };
export const BOARD_SIZE = { width: 20.4, depth: 15 };

export interface BoardPlace extends Place {
  board: Box;
}

const near = (color: Place["color"], x: number): BoardPlace => {
  return { color, board: { x, z: -13.5, ...BOARD_SIZE }, hand: { x: x - 3, z: -25 }, facing: 0 };
};
const beside = (color: Place["color"], side: number): BoardPlace => {
  return {
    color,
    board: { x: side * 27.4, z: 2, ...BOARD_SIZE },
    hand: { x: side * 41.5, z: 5 },
    facing: 180 + side * 90,
  };
};

/** Clockwise from the near edge. TTS seats the host at White. */
export const PLACES: readonly BoardPlace[] = [
  near("White", 0),
  near("Red", -27.4),
  beside("Yellow", -1),
  beside("Green", 1),
  near("Blue", 27.4),
];

export const CARD_LIFT = BOARD_TOP + 0.08;
/** Each row of a city lies a little higher, and so over the row before it. */
export const ROW_LIFT = 0.05;
export const OVER_CARDS = 0.6;

export const CITY_COLUMNS = 8;
export const CITY_ROWS = 5;
export const CARD_PITCH = 2.4;
const LOOSEST_ROWS = 3.7;

export interface BoardLayout {
  board: Box;
  coin: Box;
  setup: Box;
  treasury: Box;
  change: Box;
  name: Box;
  number: Box;
  /** Under the player number: Leave, Cancel, or Pick for this player. */
  seatButton: Box;
  landmarks: Box;
  city: Box;
}

export function boardLayout(board: Box): BoardLayout {
  return {
    board,
    coin: inside(board, 0.5, 0.4, 2.4, 2.4),
    setup: inside(board, 0.3, 1, 2.8, 1.2),
    treasury: inside(board, 3.2, 0.6, 3.6, 2),
    change: inside(board, 7, 0.6, 3.4, 2),
    name: inside(board, 10.7, 0.6, 9.2, 2),
    number: inside(board, 0.8, 3.35, 1.8, 1.8),
    seatButton: inside(board, 0.45, 5.3, 2.5, 1.1),
    landmarks: inside(board, 3.1, 3.3, 7 * CARD_PITCH, CARD_DEPTH),
    city: inside(board, 0.6, 6.75, CITY_COLUMNS * CARD_PITCH, 7.9),
  };
}

const BOARDS = PLACES.map(({ board }) => boardLayout(board));

export function boardAt(place: number): BoardLayout {
  return at(BOARDS, place);
}

/** The card in one column of a row of cards, `top` below the row's upper edge. */
export function cardIn(row: Box, column: number, top = 0): Box {
  return inside(row, column * CARD_PITCH + (CARD_PITCH - CARD_WIDTH) / 2, top, CARD_WIDTH, CARD_DEPTH);
}

/** A large city overlaps its rows, and always leaves each header and the strip under it in sight. */
export function rowPitch(city: Box, rows: number): number {
  return Math.min(LOOSEST_ROWS, (city.depth - CARD_DEPTH) / (rows - 1));
}

export const MARKET_COLUMNS = 6;
export const MARKET_SCALE = 1.7;
export const MARKET_PITCH = { across: 4.1, down: 6.4, count: 0.95 };

const action = (left: number, width: number): Box => inside(MAIN, left, 23.3, width, 2.3);
const aside = (top: number, depth: number): Box => inside(MAIN, 26.1, top, 6.6, depth);

export const MAIN_LAYOUT = {
  headline: inside(MAIN, 0.8, 0.35, 31.8, 1.6),
  prompt: inside(MAIN, 0.8, 1.85, 31.8, 1.2),
  market: inside(MAIN, 0.7, 3.35, MARKET_COLUMNS * MARKET_PITCH.across, 3 * MARKET_PITCH.down),
  side: inside(MAIN, 25.8, 3.6, 7.2, 18.8),
  tray: inside(MAIN, 0.4, 22.8, 32.6, 3.3),
  oneDie: action(0.8, 2.8),
  twoDice: action(3.85, 2.8),
  dice: inside(MAIN, 6.9, 23, 6.4, 2.9),
  accept: action(13.55, 6.3),
  plusTwo: action(20.05, 2.1),
  reroll: action(22.35, 4),
  pass: action(26.55, 3.3),
  invest: action(30.05, 2.55),
  totalCaption: aside(4, 1.1),
  total: aside(5.1, 2),
  tunaCaption: aside(7.7, 1.1),
  tuna: aside(8.9, 2),
  copies: [aside(12, 1.7), aside(14, 1.7), aside(16, 1.7)],
  rematch: aside(19.4, 2.4),
};
