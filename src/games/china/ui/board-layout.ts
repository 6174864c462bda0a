// Where everything lies on a player's board. With fewer than five players, the boards are wider.
import { at, type Box, inside, type Party, type SeatBoxes } from "tablewright";
import { MAX_PLAYERS } from "../data/types";
import { SEATING } from "./layout";

export const BOARD_WIDTHS = { narrow: 14.2, wide: 17.6 };
export const BOARD_DEPTH = 6.6;
export type Shape = keyof typeof BOARD_WIDTHS;
export const SHAPES: readonly Shape[] = ["narrow", "wide"];
const BOARD_Z = -16.25;

/** A heap of one kind of piece, and its count. */
export interface Stock {
  heap: Box;
  count: Box;
}

export interface BoardLayout extends SeatBoxes {
  shape: Shape;
  board: Box;
  marker: Box;
  score: Box;
  house: Stock;
  emissary: Stock;
  fortification: Box;
  taken: Box;
  emperor: Box;
  undo: Box;
  hint: Box;
  tiles: Box;
}

export function boardLayout(shape: Shape, x: number): BoardLayout {
  const board = { x, z: BOARD_Z, width: BOARD_WIDTHS[shape], depth: BOARD_DEPTH };
  const width = board.width - 0.4;
  const across = (from: number, to: number, top: number, depth: number): Box =>
    inside(board, 0.25 + from * width, top, (to - from) * width - 0.1, depth);
  const inSupply = (from: number, to: number): Box => across(from, to, 2, 2.9);
  const inFoot = (from: number, to: number): Box => across(from, to, 5, 1.42);
  return {
    shape,
    board,
    marker: inside(board, 0.3, 0.22, 1.4, 1.4),
    name: inside(board, 1.8, 0.2, width - 6.7, 1.5),
    score: inside(board, width - 4.9, 0.05, 2.2, 1.8),
    handOver: inside(board, width - 2.6, 0.2, 2.8, 1.5),
    house: { heap: inSupply(0, 0.23), count: inSupply(0.25, 0.39) },
    emissary: { heap: inSupply(0.39, 0.55), count: inSupply(0.56, 0.67) },
    fortification: inSupply(0.67, 0.79),
    taken: inSupply(0.79, 0.895),
    emperor: inSupply(0.895, 1),
    undo: inFoot(0, 0.3),
    hint: inFoot(0.3, 0.58),
    tiles: inFoot(0.58, 1),
    setup: across(0.04, 0.96, 2, 2.9),
    fillers: [inFoot(0, 0.46), inFoot(0.46, 1)],
    leave: inFoot(0.46, 1),
  };
}

const boards: Partial<Record<string, BoardLayout>> = {};

export function boardAt(party: Party, place: number): BoardLayout {
  const shape = party.view !== undefined && party.seats.length < MAX_PLAYERS ? "wide" : "narrow";
  const { x } = at(SEATING.arranged(party).places, place).hand;
  return (boards[`${shape}${Math.floor(x)}`] ??= boardLayout(shape, x));
}
