// The parts of a player's board. The art reads these too, so a board's picture always fits what is put on it.
import { type Box, inside } from "tablewright";

export const SHAPES = ["narrow", "wide"] as const;
export type Shape = (typeof SHAPES)[number];

export const BOARD_WIDTHS: Record<Shape, number> = { narrow: 21.6, wide: 33.8 };
export const BOARD_DEPTH = 15.3;

/** On a board, a card is this much wider than deep, so that two rows of them can be large. */
export const TILE_ASPECT = 4 / 3;
const TILE_GAP = 0.16;

/** Labels and buttons lie just above the board or its cards, so that they stay in line with the print. */
export const ON_BOARD = 0.17;
export const ON_CARDS = 0.25;

export interface Grid {
  columns: number;
  rows: number;
}

/** A city has the first grid that holds it. */
// prettier-ignore
const GRIDS: Record<Shape, readonly Grid[]> = {
  narrow: [{ columns: 5, rows: 2 }, { columns: 6, rows: 2 }, { columns: 7, rows: 3 }, { columns: 9, rows: 3 }, { columns: 10, rows: 4 }],
  wide: [{ columns: 8, rows: 2 }, { columns: 10, rows: 2 }, { columns: 12, rows: 3 }, { columns: 14, rows: 3 }],
};
const MOST_ROWS = 5;
export const MOST_CELLS = 200;

export interface BoardLayout {
  shape: Shape;
  board: Box;
  /** It holds the number of landmarks that are built. */
  progress: Box;
  landmarks: Box;
  strip: Box;
  /** Each total's number is printed in the strip's upper row, and its payout is written in the lower. */
  totals: Box;
  payouts: Box;
  city: Box;
  footer: Box;
  coin: Box;
  /** Setup lies on the coin, and so does the Pick that chooses this player. */
  onCoin: Box;
  number: Box;
  treasury: Box;
  purse: Box;
  marker: Box;
  name: Box;
  /** In the lobby, Leave is here. */
  undo: Box;
  hint: Box;
  handOver: Box;
}

export function boardLayout(board: Box, shape: Shape): BoardLayout {
  const isWide = shape === "wide";
  const width = board.width - 0.6;
  const [skyline, progress] = isWide ? [3.2, 3] : [2.5, 2.1];
  const footer = inside(board, 0.3, 12.4, width, 2.75);
  const left = isWide ? 18.4 : 11.2;
  const tool = (width - left) / 10.6;
  return {
    shape,
    board,
    progress: inside(board, 0.3, 0.3, progress - 0.2, skyline),
    landmarks: inside(board, 0.3 + progress, 0.3, width - progress, skyline),
    strip: inside(board, 0.3, skyline + 0.45, width, 2.5),
    totals: inside(board, 0.3, skyline + 0.45, width, 1.1),
    payouts: inside(board, 0.3, skyline + 1.55, width, 1.4),
    city: inside(board, 0.3, skyline + 3.1, width, 9.2 - skyline),
    footer,
    coin: inside(footer, 2.55, 0.12, 1.55, 1.55),
    onCoin: inside(footer, 0, 0.05, 4.3, 1.65),
    number: inside(footer, 2.6, 1.72, 1.45, 1.03),
    treasury: inside(footer, 4.4, 0.4, isWide ? 3.6 : 2.5, 1.95),
    purse: inside(footer, isWide ? 8.4 : 7.2, 0.15, isWide ? 5.4 : 3.85, 2.45),
    marker: inside(footer, 0.55, 0.17, 1.45, 1.45),
    name: inside(footer, left, 0, width - left, 1.2),
    undo: inside(footer, left, 1.2, 4 * tool, 1.52),
    hint: inside(footer, left + 4.15 * tool, 1.2, 3.5 * tool, 1.52),
    handOver: inside(footer, left + 7.8 * tool, 1.2, 2.8 * tool, 1.52),
  };
}

/** The cell of a grid that fills a box. Cells are counted from 0, in reading order. */
export function cellOf(box: Box, { columns, rows }: Grid, cell: number): Box {
  const [width, depth] = [box.width / columns, box.depth / rows];
  const row = Math.floor(cell / columns);
  return inside(box, (cell - row * columns) * width, row * depth, width, depth);
}

/** The largest card that fits a cell. */
export function tileIn({ x, z, width, depth }: Box): Box {
  const tileDepth = Math.min(depth - TILE_GAP, (width - TILE_GAP) / TILE_ASPECT);
  return { x, z, width: tileDepth * TILE_ASPECT, depth: tileDepth };
}

export function gridFor(shape: Shape, cells: number): Grid {
  const grid = GRIDS[shape].find(({ columns, rows }) => columns * rows >= cells);
  // Only a mod has more kinds of card than these grids hold.
  return grid ?? { columns: Math.ceil(cells / MOST_ROWS), rows: MOST_ROWS };
}

/** The cell of a total, in a row that runs from 1 to `highest`. */
export function cellOfTotal(row: Box, total: number, highest: number): Box {
  return cellOf(row, { columns: highest, rows: 1 }, total - 1);
}
