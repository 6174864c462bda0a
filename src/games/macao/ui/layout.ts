// Where the shared things lie. The art reads these too, so a picture always fits what is put on it.
import { type Box, CARD_DEPTH, CARD_WIDTH, inside, placesInRow, type Point } from "tablewright";
import { BOARD } from "../data/files";
import { MAX_PLAYERS, type Rectangle, SIZES, type Spot } from "../data/types";

export const TABLE_SIZE = { width: 88, depth: 49.6 };
export const PLACES = placesInRow(MAX_PLAYERS, 21.9, -26.9);
export const MAP: Box = { x: 0, z: 9.8, width: 43.4, depth: 29.4 };
export const LEFT_PANEL: Box = { x: -32.8, z: MAP.z, width: 21.7, depth: MAP.depth };
export const RIGHT_PANEL: Box = { ...LEFT_PANEL, x: 32.8 };

/** The status bar lies between the map and the players' boards. */
export const STATUS_BAR: Box = { x: 0, z: -5.95, width: 87.3, depth: 1.7 };
export const HEADLINE = inside(STATUS_BAR, 0.4, 0.15, 21, 1.4);
export const PROMPT = inside(STATUS_BAR, 21.8, 0.15, 65, 1.4);

/** World units in one unit of board.json. */
export const SCALE = Math.min(MAP.width / BOARD.size.w, MAP.depth / BOARD.size.h);
export const CORNER: Point = { x: MAP.x - (SCALE * BOARD.size.w) / 2, z: MAP.z + (SCALE * BOARD.size.h) / 2 };

/** Gives the table box at a spot of board.json, moved `down`. All arguments are in that file's units. */
export function boxAt({ x, y }: Spot, w: number, h: number, down = 0): Box {
  return { x: CORNER.x + x * SCALE, z: CORNER.z - (y + down) * SCALE, width: w * SCALE, depth: h * SCALE };
}

/** A quarter has its cost at the top, its tile in the middle and its button at the foot. */
export const QUARTER = {
  tile: 52,
  tileDown: 6,
  face: { h: 90, down: -14 },
  button: { w: 74, h: 25, down: 45 },
};

export function quarterBox(quarter: Rectangle): Box {
  return boxAt(quarter, quarter.w - 4, quarter.h - 4);
}

/** A port has its name at the top, its slots in the middle and its button at the foot. */
export const PORT = {
  slot: 34,
  slotPitch: 44,
  face: { h: 70, down: -15 },
  button: { w: 136, h: 28, down: 37 },
};
export const SHIP = 40;

export function portSlot({ x, y }: Spot, slot: number): Box {
  return boxAt({ x: x + (slot - 1) * PORT.slotPitch, y }, PORT.slot, PORT.slot);
}

/** A wall space has its number, or its button, on the left. */
export const WALL_TAG = { w: 32, h: 40, left: SIZES.wall.w / 2 - 17 };

export function wallTag({ x, y }: Spot): Box {
  return boxAt({ x: x - WALL_TAG.left, y }, WALL_TAG.w, WALL_TAG.h);
}

export const CARD_SCALES = { tight: 0.84, board: 1, pile: 1.14, row: 2.15 };

/** A card, and the strip under it for its button. */
export interface CardPlace {
  card: Box;
  strip: Box;
}

export function cardPlace(frame: Box, left: number, top: number, scale: number, strip: number): CardPlace {
  const [width, depth] = [CARD_WIDTH * scale, CARD_DEPTH * scale];
  return {
    card: inside(frame, left, top, width, depth),
    strip: inside(frame, left, top + depth + 0.07, width, strip),
  };
}

export const OFFICES = inside(LEFT_PANEL, 0, 0, LEFT_PANEL.width, 16.4);
export const DISCARDS = inside(LEFT_PANEL, 0, 16.4, LEFT_PANEL.width, 13);

/** This is the right panel without the column of the table's own buttons. */
export const ROUND = inside(RIGHT_PANEL, 0, 0, 15.9, RIGHT_PANEL.depth);
export const ROW_HELP = inside(ROUND, 0, 2.3, ROUND.width, 16);
export const DICE = inside(RIGHT_PANEL, 0, 20.3, RIGHT_PANEL.width, 6.6);
export const TABLE_CONTROLS = {
  tools: inside(RIGHT_PANEL, 16.2, 0.6, 5, 10.3),
  vote: inside(RIGHT_PANEL, 16.2, 12.2, 5, 10.3),
};
export const START = inside(ROUND, 3.7, 17.2, 8.5, 2.6);
export const OPTIONS_PANEL = inside(RIGHT_PANEL, 0, 23.5, RIGHT_PANEL.width, 4);
export const REMATCH = inside(RIGHT_PANEL, 6.6, 22, 8.5, 2.6);

export function rowPlace(index: number): CardPlace {
  return cardPlace(ROUND, 0.6 + (index % 3) * 5.05, 2 + Math.floor(index / 3) * 8.2, CARD_SCALES.row, 1.15);
}
