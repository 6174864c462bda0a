// Where everything lies. The art reads these too, so a board's picture always fits what is put on it.
import { at, type Box, inside, placesInRow, type Point } from "tablewright";
import { MAX_PLAYERS } from "../rules/data";
import { COLUMNS, GRID, type Lot, ROWS, siteOf } from "../rules/map";
import { NEAR_SLOTS } from "./recap";

export const TABLE_SIZE = { width: 86, depth: 47.8 };
export const MAP: Box = { x: 0, z: 8.6, width: 42.8, depth: 29.6 };
export const LEFT_PANEL: Box = { x: -32.2, z: 8.6, width: 20.8, depth: 29.6 };
export const RIGHT_PANEL: Box = { ...LEFT_PANEL, x: 32.2 };

const CELL = 2.3;
export const TOWN = inside(MAP, 0.7, 3.6, COLUMNS * CELL, ROWS * CELL);
export const HEADLINE = inside(MAP, 10, 0.35, 32, 1.6);
export const PROMPT = inside(MAP, 10, 1.9, 32, 1.1);

/** Returns a box that is measured in cells of the town's grid. */
export function cells(column: number, row: number, columns: number, rows: number): Box {
  return inside(TOWN, column * CELL, row * CELL, columns * CELL, rows * CELL);
}

export const INCOME_TABLE = cells(0, 6, 4.75, 5);
export const TABLE_CONTROLS = { tools: cells(15.35, 6, 2.65, 5), vote: cells(8.25, 6, 2.5, 4.4) };
export const START = cells(8.25, 6.1, 2.5, 1.3);
export const OPTIONS_LINE = cells(8.1, 10.4, 7.1, 0.55);

export function yearPlaque(round: number): Box {
  return cells(1.35 + round * 2.6, 5.16, 2.3, 0.68);
}

export function yearSocket(round: number): Box {
  return inside(yearPlaque(round), 0.08, 0.08, 1.4, 1.4);
}

export const SHOP_SIZE = 1.44;

interface LotLayout {
  lot: Box;
  number: Box;
  plate: Box;
  shop: Box;
}

const lotLayouts: Partial<Record<Lot, LotLayout>> = {};

function newLotLayout(lot: Lot): LotLayout {
  const { column, row } = siteOf(lot);
  const x = TOWN.x + (column - (COLUMNS - 1) / 2) * CELL;
  const z = TOWN.z - (row - (ROWS - 1) / 2) * CELL;
  return {
    lot: { x, z, width: 2.2, depth: 2.2 },
    number: { x, z: z + 0.8, width: 2.2, depth: 0.6 },
    plate: { x, z: z - 0.3, width: 2.2, depth: 1.6 },
    shop: { x: x + 0.3, z: z - 0.3, width: SHOP_SIZE, depth: SHOP_SIZE },
  };
}

export function lotAt(lot: Lot): LotLayout {
  return (lotLayouts[lot] ??= newLotLayout(lot));
}

export function lotUnder({ x, z }: Point): Lot | undefined {
  const column = Math.floor((x - TOWN.x) / CELL + COLUMNS / 2);
  const lot = GRID[Math.floor((TOWN.z - z) / CELL + ROWS / 2)]?.[column];
  return lot === 0 ? undefined : lot;
}

const SLOT_DEPTH = 4.1;

export function offerSlot(index: number): Box {
  const panel = index < NEAR_SLOTS ? RIGHT_PANEL : LEFT_PANEL;
  return inside(panel, 0.4, 0.5 + (index % NEAR_SLOTS) * SLOT_DEPTH, panel.width - 0.8, SLOT_DEPTH - 0.15);
}

export const BOARD_SIZE = { width: 13.9, depth: 16.6 };
/** We have not confirmed how TTS sizes a tile that is deeper than wide, so a board is two tiles of these depths. */
export const BOARD_HALVES = [8.7, 7.9];

export const PLACES = placesInRow(MAX_PLAYERS, 14.25, -26);

interface BoardLayout {
  board: Box;
  marker: Box;
  name: Box;
  handOver: Box;
  income: Box;
  cash: Box;
  doing: Box;
  rack: Box;
  notes: Box;
  less: Box;
  myCash: Box;
  composer: Box;
  /** These two large buttons lie where the composer is during trading. */
  upper: Box;
  lower: Box;
  clear: Box;
  send: Box;
  notReady: Box;
  ready: Box;
}

export function boardLayout(board: Box): BoardLayout {
  return {
    board,
    marker: inside(board, 0.4, 0.4, 1.6, 1.6),
    name: inside(board, 2.2, 0.45, 8.9, 1.5),
    handOver: inside(board, 11.3, 0.65, 2.2, 1.1),
    income: inside(board, 0.4, 2.4, 4.4, 1),
    cash: inside(board, 4.8, 2.4, 4.3, 1),
    doing: inside(board, 9.1, 2.4, 4.4, 1),
    rack: inside(board, 0.35, 3.55, 13.2, 5.1),
    notes: inside(board, 0.45, 8.85, 6.6, 1.15),
    less: inside(board, 7.1, 8.85, 3.3, 1.15),
    myCash: inside(board, 10.55, 8.85, 2.9, 1.15),
    composer: inside(board, 0.55, 10.3, 12.8, 4.3),
    upper: inside(board, 3.45, 10.45, 7, 1.9),
    lower: inside(board, 3.45, 12.55, 7, 1.9),
    clear: inside(board, 0.45, 14.9, 2.4, 1.25),
    send: inside(board, 3, 14.9, 3.4, 1.25),
    notReady: inside(board, 6.85, 14.9, 3.3, 1.25),
    ready: inside(board, 10.25, 14.9, 3.2, 1.25),
  };
}

const boards: Partial<Record<number, BoardLayout>> = {};

export function boardAt(place: number): BoardLayout {
  return (boards[place] ??= boardLayout({ x: at(PLACES, place).hand.x, z: -14.95, ...BOARD_SIZE }));
}

export const RACK_TILE = 1.66;

/** Each business has its own place in a rack: the tile, and under it the count. */
export function rackCell(rack: Box, index: number): { tile: Box; strip: Box } {
  const [left, top] = [(index % 6) * 2.2, Math.floor(index / 6) * 2.55];
  return {
    tile: inside(rack, left + 0.27, top + 0.05, RACK_TILE, RACK_TILE),
    strip: inside(rack, left + 0.05, top + 1.76, 2.1, 0.72),
  };
}
