// Where everything lies, but for the players' boards. The art reads these too, so its pictures always fit.
import { type Box, inside, type Point, rgb, seatsInRow } from "tablewright";
import { MAX_PLAYERS } from "../rules/data";
import { COLUMNS, GRID, type Lot, ROWS, siteOf } from "../rules/map";
import { SHEETS, SLOTS } from "./recap";

const CELL = 2.4;
/** The main street has no lots, so its row is narrower. */
const STREET_ROW = 5;
const STREET_DEPTH = 1.7;

export const MAP: Box = { x: -15.9, z: 7.25, width: 43.8, depth: 26.3 };
export const MARKET: Box = { x: 22, z: MAP.z, width: 31.6, depth: MAP.depth };
const TOWN = inside(MAP, 0.3, 0.3, COLUMNS * CELL, (ROWS - 1) * CELL + STREET_DEPTH);

/** Returns a box that is measured in cells of the town's grid. It must not cross the main street. */
export function cells(column: number, row: number, columns: number, rows: number): Box {
  const top = row > STREET_ROW ? (row - 1) * CELL + STREET_DEPTH : row * CELL;
  return inside(TOWN, column * CELL, top, columns * CELL, rows * CELL);
}

export const MAIN_STREET = inside(TOWN, 0, STREET_ROW * CELL, TOWN.width, STREET_DEPTH);
export const INCOME_TABLE = cells(0, 6.08, 4.75, 4.92);
export const OPTIONS_LINE = cells(8.2, 10.2, 6.8, 0.75);
export const BAG = cells(8.6, 8.2, 2, 1.6);
export const GATE = cells(7.6, 6.5, 3, 0.6);

export const SEATING = seatsInRow(MAX_PLAYERS, {
  size: { width: 76, depth: 41.2 },
  felt: rgb(0x5e1c22),
  controls: { menu: cells(15.4, 10.1, 2.5, 0.8), vote: cells(15.1, 6.3, 2.9, 3.5) },
});

export function yearPlaque(round: number): Box {
  return inside(MAIN_STREET, 3.2 + round * 6.25, 0.17, 5.5, STREET_DEPTH - 0.34);
}

export function yearSocket(round: number): Box {
  return inside(yearPlaque(round), 0.08, 0.08, 1.2, 1.2);
}

export const LOT_SIZE = 2.34;
export const SHOP_SIZE = 1.44;
/** An owner's marker has a notch of this size, through which the lot's number shows. */
export const NOTCH = { width: 1.3, depth: 0.78 };

interface LotLayout {
  lot: Box;
  shop: Point;
}

const lotLayouts: Partial<Record<Lot, LotLayout>> = {};

function newLotLayout(lot: Lot): LotLayout {
  const { column, row } = siteOf(lot);
  const { x, z } = cells(column, row, 1, 1);
  return { lot: { x, z, width: LOT_SIZE, depth: LOT_SIZE }, shop: { x, z: z - 0.45 } };
}

export function lotAt(lot: Lot): LotLayout {
  return (lotLayouts[lot] ??= newLotLayout(lot));
}

export function lotUnder({ x, z }: Point): Lot | undefined {
  const column = Math.floor((x - TOWN.x) / CELL + COLUMNS / 2);
  const down = TOWN.z + TOWN.depth / 2 - z;
  const row = Math.floor(
    (down < STREET_ROW * CELL + STREET_DEPTH ? down : down + CELL - STREET_DEPTH) / CELL,
  );
  const lot = GRID[row]?.[column];
  return lot === 0 ? undefined : lot;
}

const SHEET = { width: 15.5, depth: 7.95 };
const SHEET_ROWS = SHEETS / 2;

/** The first offers get a sheet each, from the near edge, where they look largest. The rest get a ticket. */
export function offerSlot(index: number): Box {
  if (index >= SHEETS) {
    const pitch = (MARKET.width - 0.3) / (SLOTS - SHEETS);
    return inside(MARKET, 0.2 + (index - SHEETS) * pitch, MARKET.depth - 1.85, pitch - 0.1, 1.75);
  }
  const row = SHEET_ROWS - 1 - Math.floor(index / 2);
  const [left, top] = [0.2 + (index % 2) * (SHEET.width + 0.2), 0.2 + row * (SHEET.depth + 0.12)];
  return inside(MARKET, left, top, SHEET.width, SHEET.depth);
}

export type Answer = "accept" | "counter" | "cancel";

const ANSWER_COLUMNS = { accept: 0, counter: 1, cancel: 2 };

export function answerBox(sheet: Box, answer: Answer): Box {
  return inside(sheet, 1.45 + ANSWER_COLUMNS[answer] * 4.66, sheet.depth - 2.2, 4.58, 2.08);
}
