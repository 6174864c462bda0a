// Where the shared things lie. The art reads these too, so a picture always fits what is put on it.
import {
  type Box,
  CARD_DEPTH,
  CARD_WIDTH,
  inside,
  most,
  least,
  type Point,
  rgb,
  seatsInRow,
} from "tablewright";
import { BOARD } from "../data/files";
import { MAX_PLAYERS, type Rectangle, SIZES, type Spot } from "../data/types";

export const MAP: Box = { x: 0, z: 9, width: 37.8, depth: 25.6 };
const LEFT: Box = { x: -29, z: MAP.z, width: 19.6, depth: MAP.depth };
export const RIGHT: Box = { ...LEFT, x: 29 };

/** World units in one unit of board.json. */
export const SCALE = Math.min(MAP.width / BOARD.size.w, MAP.depth / BOARD.size.h);
export const CORNER: Point = { x: MAP.x - (SCALE * BOARD.size.w) / 2, z: MAP.z + (SCALE * BOARD.size.h) / 2 };

/** Gives the table box at a spot of board.json, moved `down`. All arguments are in that file's units. */
export function boxAt({ x, y }: Spot, w: number, h: number, down = 0): Box {
  return { x: CORNER.x + x * SCALE, z: CORNER.z - (y + down) * SCALE, width: w * SCALE, depth: h * SCALE };
}

/** A square button that is large enough at this spot of the map. The far side needs more, since it looks smaller. */
export function buttonAt(spot: Spot): Box {
  const { x, z } = boxAt(spot, 0, 0);
  const size = 1.69 + 0.02 * z;
  return { x, z, width: size, depth: size };
}

/** A quarter has its cost at the top, and its tile under that. */
export const QUARTER = { tile: 64, tileDown: 18 };

export function quarterBox(quarter: Rectangle): Box {
  return boxAt(quarter, quarter.w - 4, quarter.h - 4);
}

/** A port has its name at the top, its slots in the middle, and a disc for the cost of sailing there at its foot. */
export const PORT = { slot: 42, slotPitch: 46, slotDown: 4, button: { w: 110, h: 90 }, costDown: 54 };
export const SEA_DISC = 56;
export const SHIP = 52;

export function portSlot({ x, y }: Spot, slot: number): Box {
  return boxAt({ x: x + (slot - 1) * PORT.slotPitch, y }, PORT.slot, PORT.slot, PORT.slotDown);
}

/** A wall space has its number this far left of its middle. */
export const WALL_NUMBER_LEFT = SIZES.wall.w / 2 - 17;

/** The whole wall is one button, since its spaces are too small to be one each. */
export function wallBox(): Box {
  const [xs, ys] = [BOARD.wall.map(({ x }) => x), BOARD.wall.map(({ y }) => y)];
  const [w, h] = [most(xs) - least(xs), most(ys) - least(ys)];
  return boxAt({ x: least(xs) + w / 2, y: least(ys) + h / 2 }, w + SIZES.wall.w + 4, h + SIZES.wall.h);
}

export const ROUND_AID = inside(LEFT, 0, 0, LEFT.width, 11);
export const OFFICES_TITLE = inside(LEFT, 0, 11.05, LEFT.width, 1.15);
export const SHEET = inside(LEFT, 0, 0, LEFT.width, 20.4);
const OFFICES_ACROSS = 6;

/** The offices of the rounds to come lie in pairs, with the next round's first. */
export function officePlace(index: number): Box {
  const column = index % OFFICES_ACROSS;
  const left = 0.05 + column * 3.12 + Math.floor(column / 2) * 0.42;
  return inside(LEFT, left, 12.25 + Math.floor(index / OFFICES_ACROSS) * 2.1, 3.04, 2.03);
}

export const DISCARDS = inside(LEFT, 0.4, 21, 3.1, 4.37);
export const REMATCH = inside(RIGHT, 4.8, 19.6, 10, 3);

export const ROUND_TITLE = inside(RIGHT, 0, 0, RIGHT.width, 1.6);
/** The row of cards covers the aid for the actions, which is not needed while cards are taken. */
export const ACTIONS_AID = inside(RIGHT, 0, 1.7, RIGHT.width, 16);
export const ROW_SCALE = 2.48;

export function rowPlace(index: number): Box {
  const [left, top] = [0.75 + (index % 3) * 6.3, 0.2 + Math.floor(index / 3) * 7.9];
  return inside(ACTIONS_AID, left, top, CARD_WIDTH * ROW_SCALE, CARD_DEPTH * ROW_SCALE);
}

export const TRIBUTE_LINE = inside(RIGHT, -0.2, 17.75, RIGHT.width + 0.4, 1.15);
export const DICE = inside(RIGHT, 0, 19.6, RIGHT.width, 4);
export const OPTIONS_LINE = inside(RIGHT, 0, 23.8, 13.8, 1.72);
export const LOBBY = inside(MAP, 3.4, 7, 31, 17);

export const SEATING = seatsInRow(MAX_PLAYERS, {
  size: { width: 78, depth: 44 },
  felt: rgb(0x1d3b4a),
  controls: { menu: inside(RIGHT, 14.2, 23.8, 5.2, 1.72), vote: inside(LEFT, 4.6, 20.7, 14.8, 4.9) },
});
