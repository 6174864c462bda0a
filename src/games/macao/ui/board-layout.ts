// Where things lie on a player's board. With fewer than four players, the boards and their cards are larger.
import { at, type Box, inside, type Party, type Point } from "tablewright";
import { MAX_PLAYERS } from "../data/types";
import { SEATING } from "./layout";

export const BOARD_WIDTHS = { narrow: 19.3, wide: 25.4 };
export const BOARD_DEPTH = 17.8;
export type Shape = keyof typeof BOARD_WIDTHS;
export const SHAPES: readonly Shape[] = ["narrow", "wide"];
const BOARD_Z = -12.95;

export interface Board extends Box {
  shape: Shape;
}

export function boardOf(shape: Shape, x: number): Board {
  return { shape, x, z: BOARD_Z, width: BOARD_WIDTHS[shape], depth: BOARD_DEPTH };
}

export function boardAt(party: Party, place: number): Board {
  const shape = party.view !== undefined && party.seats.length < MAX_PLAYERS ? "wide" : "narrow";
  return boardOf(shape, at(SEATING.arranged(party).places, place).hand.x);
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
  const right = board.width;
  return {
    marker: inside(board, 0.3, 0.25, 1.35, 1.35),
    name: inside(board, 1.7, 0.2, right - 12.6, 1.45),
    wall: counter(board, right - 10.8, 0.3, 1.25, 2.2),
    prestige: counter(board, right - 8.5, 0.3, 1.25, 3.1),
    punish: counter(board, right - 5.4, 0.3, 1.25, 2.4),
    handOver: inside(board, right - 2.95, 0.13, 2.8, 1.62),
  };
}

const GRIDS = { narrow: { columns: 3, rows: 5, width: 3.09 }, wide: { columns: 4, rows: 4, width: 3.84 } };
/** A card on a board shows only its cost, its picture and its name, and is this much wider than deep. */
export const SMALL_CARD_ASPECT = 1.5;

function gridPlace(board: Board, column: number, row: number): Box {
  const { width } = GRIDS[board.shape];
  const depth = width / SMALL_CARD_ASPECT;
  return inside(board, 9.5 + column * (width + 0.1), 2 + row * (depth + 0.08), width, depth);
}

/** The tableau fills the grid from the top, and the active cards from the foot. Nobody gets enough cards for them to meet. */
export function tableauPlace(board: Board, index: number): Box {
  const { columns } = GRIDS[board.shape];
  return gridPlace(board, index % columns, Math.floor(index / columns));
}

export function activePlace(board: Board, index: number): Box {
  const { columns, rows } = GRIDS[board.shape];
  return gridPlace(board, index % columns, rows - 1 - Math.floor(index / columns));
}

export const ROSE_SIDES = 7;
export const ROSE_SIZE = 4.3;
const SIDE_RADIUS = 3.5;

export function roseOf(board: Box): Point {
  return inside(board, 4.8, 6.85, 0, 0);
}

/** A point toward one of the rose's sides, which are counted clockwise from the far one. */
export function aroundRose({ x, z }: Point, side: number, radius: number): Point {
  const angle = (2 * Math.PI * side) / ROSE_SIDES;
  return { x: x + radius * Math.sin(angle), z: z + radius * Math.cos(angle) };
}

/** Cubes stay at the side of the round in which they will be spent, while the rose turns. */
export function sideOf(rose: Point, round: number): Point {
  return aroundRose(rose, round % ROSE_SIDES, SIDE_RADIUS);
}

export const CUBE_SIZE = 0.86;
const CUBE_PITCH = 0.96;
/** With more heaps than this at one side, each number lies on its cube. */
export const ROOMY_HEAPS = 3;

export function heapIn({ x, z }: Point, index: number, count: number): Counter {
  const rows = count > ROOMY_HEAPS ? Math.ceil(count / 2) : count;
  const inColumn = (column: number): Box => ({
    x: x + (column - 0.5) * 0.92,
    z: z + ((rows - 1) / 2 - (index % rows)) * CUBE_PITCH,
    width: 0.9,
    depth: CUBE_PITCH,
  });
  const picture = inColumn(Math.floor(index / rows));
  return { picture, number: count > ROOMY_HEAPS ? picture : inColumn(1) };
}

export function holdOf(board: Box): Box {
  return inside(board, 0.3, 11.5, 9, 1.15);
}

export function supplyOf(board: Box): Box {
  return inside(board, 0.25, 12.75, board.width - 0.5, 1.62);
}

/** Indexes 0 to 5 are the colours, and 6 is gold. */
export function stockOf(board: Box, index: number): Counter & { cell: Box } {
  const supply = supplyOf(board);
  const width = supply.width / 7;
  const cell = inside(supply, index * width + 0.03, 0, width - 0.06, supply.depth);
  const { picture, number } = counter(cell, width / 2 - 1.25, 0.26, 1.1, 2.5);
  return { picture, number, cell };
}

/** Each button has a place of its own, so that a second click never lands on another. These are its row and its ends. */
const BUTTONS = {
  tribute: [0, 0, 0.28],
  deliver: [0, 0.28, 0.56],
  joker: [0, 0.56, 0.78],
  wall: [0, 0.78, 1],
  perk: [0, 0, 0.4],
  undo: [1, 0, 0.19],
  hint: [1, 0.19, 0.37],
  moveOn: [1, 0, 0.37],
  confirm: [1, 0.37, 0.54],
  cancel: [1, 0.54, 0.77],
  pass: [1, 0.77, 1],
} as const;
export type ButtonName = keyof typeof BUTTONS;

export function buttonBox(board: Box, name: ButtonName): Box {
  const [row, from, to] = BUTTONS[name];
  const width = board.width - 0.4;
  return inside(board, 0.25 + from * width, 14.5 + 1.6 * row, (to - from) * width - 0.1, 1.5);
}
