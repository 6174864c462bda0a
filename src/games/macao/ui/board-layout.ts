// Where things lie on a player's board.
import { at, type Box, inside, range } from "tablewright";
import { CARD_SCALES, type CardPlace, cardPlace, PLACES } from "./layout";

export const BOARD_SIZE = { width: 21.6, depth: 17.6 };
export const HEADER_DEPTH = 1.7;
export const CUBE_SIZE = 0.82;

const CARD_PITCH = 2.34;
const ROW_PITCH = 4.06;
const COLUMNS = 9;
/** The rose takes this many columns of the lower two rows. */
const ROSE_COLUMNS = 4;
const STRIP = 0.8;

export function boardAt(place: number): Box {
  return { x: at(PLACES, place).hand.x, z: -15.8, width: BOARD_SIZE.width, depth: BOARD_SIZE.depth };
}

/** A picture, and its number on the right. */
export interface Counter {
  picture: Box;
  number: Box;
}

function counter(frame: Box, left: number, top: number, size: number, width: number): Counter {
  return {
    picture: inside(frame, left, top, size, size),
    number: inside(frame, left + size, top, width - size, size),
  };
}

export function headerOf(
  board: Box,
): Record<"marker" | "name" | "handOver", Box> & Record<"wall" | "prestige" | "punish", Counter> {
  return {
    marker: inside(board, 0.3, 0.25, 1.25, 1.25),
    name: inside(board, 1.7, 0.2, 8.6, 1.35),
    wall: counter(board, 10.4, 0.25, 1.2, 2.9),
    prestige: counter(board, 13.5, 0.25, 1.2, 3),
    punish: counter(board, 16.6, 0.25, 1.2, 2.4),
    handOver: inside(board, 19.2, 0.35, 2.05, 1.05),
  };
}

function gridPlace(board: Box, column: number, row: number, scale = CARD_SCALES.board): CardPlace {
  return cardPlace(board, 0.34 + column * CARD_PITCH, 1.9 + row * ROW_PITCH, scale, STRIP);
}

/** The board has one more place than a player can have active cards. */
export const ACTIVE_PLACES = 2 * COLUMNS - ROSE_COLUMNS;

export function activePlace(board: Box, index: number): CardPlace {
  return index < COLUMNS ? gridPlace(board, index, 0) : gridPlace(board, index - COLUMNS + ROSE_COLUMNS, 1);
}

/** While a sixth card is there, all six are a little smaller. */
export function tableauPlace(board: Box, index: number, isCrowded = false): CardPlace {
  return isCrowded
    ? gridPlace(board, ROSE_COLUMNS + index * 0.83, 2, CARD_SCALES.tight)
    : gridPlace(board, ROSE_COLUMNS + index, 2);
}

export function roseOf(board: Box): Box {
  return inside(board, 0.3, 1.9 + ROW_PITCH, 9.25, 2 * ROW_PITCH - 0.1);
}

/** These are the left and top of slots 1 to 6, which run in a ring from above the supply to the lower right. */
const SLOT_CORNERS = [1.55, 5.4, 0, 2.7, 1.55, 0, 4.7, 0, 6.25, 2.7, 4.7, 5.4];

export function slotOf(rose: Box, slot: number): Box {
  return inside(rose, at(SLOT_CORNERS, 2 * slot), at(SLOT_CORNERS, 2 * slot + 1), 3, 2.62);
}

/** Up to three heaps stand in one column, and more in two. */
export function heapIn(slot: Box, index: number, count: number): Counter {
  const rows = count > 3 ? Math.ceil(count / 2) : count;
  const left = count > 3 ? 0.04 + Math.floor(index / rows) * 1.48 : 0.65;
  return counter(slot, left, 1.31 - rows * 0.425 + (index % rows) * 0.85, CUBE_SIZE, count > 3 ? 1.45 : 1.8);
}

/** Indexes 0 to 5 are the colours, and 6 is gold. */
export function stockOf(board: Box, index: number): Counter & { strip: Box } {
  const left = 0.4 + index * 1.95;
  const { picture, number } = counter(board, left + 0.05, 14.3, CUBE_SIZE, 1.85);
  return { picture, number, strip: inside(board, left, 15.22, 1.85, 0.75) };
}

export function supplyOf(board: Box): Box {
  return inside(board, 0.3, 14.15, 13.8, 1.92);
}

export function holdOf(board: Box): Box {
  return inside(board, 14.25, 14.15, 7.05, 1.92);
}

export function cargoIn(hold: Box, index: number): Counter {
  return counter(hold, 0.08 + (index % 5) * 1.39, 0.07 + Math.floor(index / 5) * 0.92, 0.86, 1.37);
}

export function actionsOf(board: Box): Box[] {
  return range(7).map((index) => inside(board, 0.35 + index * 3, 16.2, 2.88, 1.12));
}
