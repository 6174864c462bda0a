// Where the market's decks and piles lie. Each is as large as their number allows.
import { at, type Box, CARD_DEPTH, CARD_WIDTH, inside, range } from "tablewright";
import type { Pile, RowView } from "../rules/piles";
import { cellOf, type Grid } from "./board-layout";

const GAP = 0.3;
const COUNT_DEPTH = 1.2;
const USUAL_GRID: Grid = { columns: 5, rows: 3 };
const OPEN_GRID: Grid = { columns: 8, rows: 5 };
export const MARKET_LINES = OPEN_GRID.rows;

/** A card, and the count above it. */
export interface Stall {
  card: Box;
  count: Box;
}

export function stallIn(cell: Box): Stall {
  const scale = Math.min((cell.width - GAP) / CARD_WIDTH, (cell.depth - COUNT_DEPTH - GAP) / CARD_DEPTH);
  const [width, depth] = [CARD_WIDTH * scale, CARD_DEPTH * scale];
  const top = (cell.depth - depth + COUNT_DEPTH) / 2;
  return {
    count: inside(cell, 0, top - COUNT_DEPTH, cell.width, COUNT_DEPTH),
    card: inside(cell, (cell.width - width) / 2, top, width, depth),
  };
}

function marketGrid(rows: readonly RowView[]): Grid {
  if (rows.length === 1) {
    const count = at(rows, 0).piles.length;
    if (count <= USUAL_GRID.columns * USUAL_GRID.rows) return USUAL_GRID;
    // Only a mod has more piles than the open market holds.
    return { columns: Math.max(OPEN_GRID.columns, Math.ceil(count / OPEN_GRID.rows)), rows: OPEN_GRID.rows };
  }
  let { columns } = USUAL_GRID;
  for (const { piles } of rows) {
    piles.forEach(({ count }, index) => {
      if (count > 0) columns = Math.max(columns, index + 2);
    });
  }
  return { columns, rows: rows.length };
}

/** One line of the market. @noSelf */
export interface Line {
  row: RowView;
  deck: Stall | undefined;
  piles: readonly Pile[];
  stallOf: (pile: number) => Stall;
}

/** A market with three rows gives each its own line. A market with one row wraps it over several lines. */
export function lineOf(market: Box, rows: readonly RowView[], line: number): Line | undefined {
  const wraps = rows.length === 1;
  const row = rows[wraps ? 0 : line];
  if (row === undefined) return undefined;
  const grid = marketGrid(rows);
  const first = row.id === "basic" ? 0 : 1;
  const skipped = wraps ? line * (grid.columns - first) : 0;
  const stallAt = (column: number): Stall => stallIn(cellOf(market, grid, line * grid.columns + column));
  return {
    row,
    deck: first === 1 && skipped === 0 ? stallAt(0) : undefined,
    piles: row.piles.slice(skipped, skipped + grid.columns - first),
    stallOf: (pile) => stallAt(first + pile),
  };
}

export function stallOfCard(market: Box, rows: readonly RowView[], card: string): Stall | undefined {
  for (const number of range(MARKET_LINES)) {
    const line = lineOf(market, rows, number);
    const index = line?.piles.findIndex((pile) => pile.card === card && pile.count > 0) ?? -1;
    if (index >= 0) return line?.stallOf(index);
  }
  return undefined;
}
