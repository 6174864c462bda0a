// The 85 lots. Two are adjacent when they share an edge of this grid.
import { at } from "tablewright";

/** The number printed on a lot, from 1. */
export type Lot = number;

// prettier-ignore
export const GRID: readonly (readonly number[])[] = [
  [ 0,  1,  2,  0,  0, 16, 17, 18,  0, 28, 29, 30,  0,  0, 43, 44, 45, 46],
  [ 0,  3,  4,  5,  0, 19, 20, 21,  0, 31, 32, 33,  0,  0, 47, 48, 49, 50],
  [ 6,  7,  8,  9,  0, 22, 23,  0,  0, 34, 35, 36,  0,  0, 51, 52, 53, 54],
  [10, 11, 12,  0,  0, 24, 25,  0,  0,  0, 37, 38, 39,  0,  0,  0, 55, 56],
  [13, 14, 15,  0,  0, 26, 27,  0,  0,  0, 40, 41, 42,  0,  0,  0, 57, 58],
  [ 0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0],
  [ 0,  0,  0,  0,  0, 59, 60,  0,  0,  0,  0, 71, 72, 73, 74,  0,  0,  0],
  [ 0,  0,  0,  0,  0, 61, 62,  0,  0,  0,  0, 75, 76, 77, 78,  0,  0,  0],
  [ 0,  0,  0,  0,  0, 63, 64, 65,  0,  0,  0, 79, 80, 81, 82,  0,  0,  0],
  [ 0,  0,  0,  0,  0, 66, 67, 68,  0,  0,  0, 83, 84, 85,  0,  0,  0,  0],
  [ 0,  0,  0,  0,  0,  0, 69, 70,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0],
];

export const ROWS = GRID.length;
export const COLUMNS = at(GRID, 0).length;

/** The last lot of each district. */
const DISTRICT_ENDS = [15, 27, 42, 58, 70, 85];
export const LOT_COUNT = at(DISTRICT_ENDS, DISTRICT_ENDS.length - 1);

export const LOTS: Lot[] = [];
export const DISTRICTS: Lot[][] = DISTRICT_ENDS.map((last) => {
  const lots: Lot[] = [];
  for (let lot = LOTS.length + 1; lot <= last; lot++) {
    lots.push(lot);
    LOTS.push(lot);
  }
  return lots;
});

interface Site {
  column: number;
  row: number;
  /** They are in ascending order. */
  neighbours: Lot[];
}

const SITES: Partial<Record<Lot, Site>> = {};

function join(earlier: Lot | undefined, lot: Lot): void {
  const site = SITES[earlier ?? 0];
  if (site === undefined || earlier === undefined) return;
  site.neighbours.push(lot);
  SITES[lot]?.neighbours.push(earlier);
}

GRID.forEach((line, row) => {
  for (let column = 0; column < COLUMNS; column++) {
    const lot = line[column] ?? 0;
    if (lot > 0) {
      SITES[lot] = { column, row, neighbours: [] };
      join(GRID[row - 1]?.[column], lot);
      join(line[column - 1], lot);
    }
  }
});

export function siteOf(lot: Lot): Site {
  const site = SITES[lot];
  if (site === undefined) throw `there is no lot ${lot}`;
  return site;
}
