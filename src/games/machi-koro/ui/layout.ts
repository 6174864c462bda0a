// Where everything lies. The art reads these too, so a board's picture always fits what is put on it.
import { at, type Box, CARD_DEPTH, CARD_WIDTH, inside, type Place } from "tablewright";

export const TABLE_SIZE = { width: 76.4, depth: 43.2 };

export const MAIN: Box = { x: 0, z: 7.75, width: 33.4, depth: 26.5 };
export const OPTIONS_PANEL: Box = { x: -27.4, z: 15.5, width: 20.4, depth: 11 };
export const LEDGER_PANEL: Box = { ...OPTIONS_PANEL, x: 27.4 };
/** The table's own controls lie on either side of the middle board. */
export const TABLE_CONTROLS = {
  tools: { x: -13.7, z: -13.5, width: 5.2, depth: 14 },
  vote: { x: 13.7, z: -13.5, width: 5.2, depth: 14 },
};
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

/** The places run clockwise from the near edge. TTS seats the host at White. */
export const PLACES: readonly BoardPlace[] = [
  near("White", 0),
  near("Red", -27.4),
  beside("Yellow", -1),
  beside("Green", 1),
  near("Blue", 27.4),
];

/** Each row of a city lies a little higher than the one before, so that it can overlap that row. */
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
  handOver: Box;
  /** These hold the buttons "Add bot" and "Play it myself". */
  fillers: readonly [Box, Box];
  levels: Box;
  number: Box;
  /** This lies under the player number, and holds Leave, Cancel or the Pick that chooses this player. */
  seatButton: Box;
  landmarks: Box;
  city: Box;
}

export function boardLayout(board: Box): BoardLayout {
  return {
    board,
    coin: inside(board, 0.5, 0.4, 2.4, 2.4),
    setup: inside(board, 0.14, 1, 3.04, 1.2),
    treasury: inside(board, 3.2, 0.6, 3.6, 2),
    change: inside(board, 6.9, 0.6, 2.8, 2),
    name: inside(board, 9.8, 0.6, 7.9, 2),
    handOver: inside(board, 17.9, 1.1, 1.9, 1),
    fillers: [inside(board, 2.7, 8.2, 7, 2), inside(board, 10.7, 8.2, 7, 2)],
    levels: inside(board, 4.2, 11, 12, 1.6),
    number: inside(board, 0.8, 3.35, 1.8, 1.8),
    seatButton: inside(board, 0.35, 5.3, 2.7, 1.1),
    landmarks: inside(board, 3.1, 3.3, 7 * CARD_PITCH, CARD_DEPTH),
    city: inside(board, 0.6, 6.75, CITY_COLUMNS * CARD_PITCH, 7.9),
  };
}

/** Each layout is computed when it is first drawn, which keeps that work out of the frame that loads the game. */
const boards: Partial<Record<number, BoardLayout>> = {};

export function boardAt(place: number): BoardLayout {
  return (boards[place] ??= boardLayout(at(PLACES, place).board));
}

/** The card in one column of a row of cards, `top` below the row's upper edge. */
export function cardIn(row: Box, column: number, top = 0): Box {
  return inside(row, column * CARD_PITCH + (CARD_PITCH - CARD_WIDTH) / 2, top, CARD_WIDTH, CARD_DEPTH);
}

/** A large city overlaps its rows, and always leaves each header and the strip under it in sight. */
export function rowPitch(city: Box, rows: number): number {
  return Math.min(LOOSEST_ROWS, (city.depth - CARD_DEPTH) / (rows - 1));
}

const wide = (top: number, depth: number): Box => inside(MAIN, 23.85, top, 8.8, depth);
/** The column of buttons to the right of the dice. */
const action = (row: number): Box => inside(MAIN, 27.15, 9.8 + row * 2.55, 5.5, 2.25);

export const MAIN_LAYOUT = {
  headline: inside(MAIN, 0.8, 0.3, 31.8, 1.6),
  prompt: inside(MAIN, 0.8, 1.9, 31.8, 1.2),
  market: inside(MAIN, 0.5, 3.3, 22.8, 22.7),
  banner: inside(MAIN, 5.9, 6.2, 16.6, 16.6),
  side: inside(MAIN, 23.5, 3.55, 9.5, 22.45),
  totalCaption: wide(3.75, 1.1),
  total: wide(4.9, 1.9),
  oneDie: inside(MAIN, 23.85, 7, 4.25, 2.4),
  twoDice: inside(MAIN, 28.4, 7, 4.25, 2.4),
  dice: inside(MAIN, 23.95, 9.9, 2.8, 5.6),
  tunaCaption: inside(MAIN, 23.85, 16.2, 3, 1.9),
  tuna: inside(MAIN, 23.95, 18.1, 2.8, 4.2),
  accept: action(0),
  plusTwo: action(1),
  reroll: action(2),
  pass: action(3),
  invest: action(4),
  // The copy buttons appear only after a Pick, so they can safely reuse the places of the roll's buttons.
  copies: [action(0), action(1), action(2)],
  rematch: wide(23.1, 2.5),
};
