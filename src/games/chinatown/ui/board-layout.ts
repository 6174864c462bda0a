// Where everything lies on a player's board. With few players, the boards are wider.
import { at, type Box, inside, type Party } from "tablewright";
import { type Business, BUSINESSES } from "../rules/data";
import { SEATING } from "./layout";

export const BOARD_WIDTHS = { narrow: 12.5, wide: 18.6 };
export const BOARD_DEPTH = 12.4;
export type Shape = keyof typeof BOARD_WIDTHS;
const MOST_WIDE_BOARDS = 4;
const BOARD_Z = -12.35;

export const NOTES = [10, 20, 50, 100, 200];
export const WALLET = { width: 12.1, depth: 1.55 };

export interface BoardLayout {
  shape: Shape;
  board: Box;
  marker: Box;
  name: Box;
  handOver: Box;
  income: Box;
  doing: Box;
  rack: Box;
  wallet: Box;
  composer: Box;
  /** Large buttons lie where the composer is. One that follows another takes the other half. */
  left: Box;
  right: Box;
  clear: Box;
  send: Box;
  notReady: Box;
  ready: Box;
  /** These lie on the cloth, between the board and its player. */
  undo: Box;
  hint: Box;
  cash: Box;
}

export function boardLayout(shape: Shape, x: number): BoardLayout {
  const board = { x, z: BOARD_Z, width: BOARD_WIDTHS[shape], depth: BOARD_DEPTH };
  const width = board.width - 0.4;
  const across = (from: number, to: number, top: number, depth: number): Box =>
    inside(board, 0.25 + from * width, top, (to - from) * width - 0.1, depth);
  const inFoot = (from: number, to: number): Box => across(from, to, 10.8, 1.47);
  const under = (from: number, to: number): Box => across(from, to, BOARD_DEPTH + 0.25, 1.5);
  return {
    shape,
    board,
    marker: inside(board, 0.3, 0.24, 1.5, 1.5),
    name: inside(board, 1.95, 0.17, width - 4.85, 1.7),
    handOver: inside(board, width - 2.8, 0.17, 3, 1.7),
    income: across(0, 0.55, 1.97, 1.05),
    doing: across(0.55, 1, 1.97, 1.05),
    rack: inside(board, 0.15, 3, board.width - 0.3, 3.2),
    wallet: inside(board, (board.width - WALLET.width) / 2, 6.25, WALLET.width, WALLET.depth),
    composer: across(0, 1, 7.85, 2.9),
    left: across(0.04, 0.5, 8.3, 2),
    right: across(0.5, 0.96, 8.3, 2),
    clear: inFoot(0, 0.24),
    send: inFoot(0.24, 0.48),
    notReady: inFoot(0.48, 0.74),
    ready: inFoot(0.74, 1),
    undo: under(0, 0.29),
    hint: under(0.29, 0.55),
    cash: under(0.55, 1),
  };
}

const boards: Partial<Record<string, BoardLayout>> = {};

export function boardAt(party: Party, place: number): BoardLayout {
  const shape = party.view !== undefined && party.seats.length <= MOST_WIDE_BOARDS ? "wide" : "narrow";
  const { x } = at(SEATING.arranged(party).places, place).hand;
  return (boards[`${shape}${Math.floor(x)}`] ??= boardLayout(shape, x));
}

export function noteBox(wallet: Box, index: number): Box {
  const pitch = wallet.width / NOTES.length;
  return inside(wallet, index * pitch + 0.03, 0, pitch - 0.06, wallet.depth);
}

export const RACK_TILE = 1.45;
const ROOMY_COLUMNS = { narrow: 4, wide: 6 };

export interface RackCell {
  cell: Box;
  tile: Box;
  /** A narrow rack with many kinds of tile has no room for their counts. */
  count: Box | undefined;
}

/** `kinds` are those that the rack holds. Where there is room, each business has a place of its own. */
export function rackCell(
  { rack, shape }: BoardLayout,
  kinds: readonly Business[],
  business: Business,
): RackCell {
  const isTight = kinds.length > 2 * ROOMY_COLUMNS[shape];
  const columns = isTight ? BUSINESSES.length / 2 : ROOMY_COLUMNS[shape];
  const index = (2 * columns < BUSINESSES.length ? kinds : BUSINESSES).indexOf(business);
  const [width, depth] = [rack.width / columns, rack.depth / 2];
  const cell = inside(rack, (index % columns) * width, Math.floor(index / columns) * depth, width, depth);
  return {
    cell,
    tile: inside(cell, 0.05, 0.07, RACK_TILE, RACK_TILE),
    count: isTight ? undefined : inside(cell, RACK_TILE + 0.07, 0.03, width - RACK_TILE - 0.08, depth - 0.06),
  };
}
