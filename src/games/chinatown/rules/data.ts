// The businesses, the income table and the deal table. All money is in thousands of dollars.
import { at, recordOf } from "tablewright";

export const FIRST_YEAR = 1965;
export const ROUNDS = 6;
export const STARTING_CASH = 50;
export const CASH_STEP = 10;

// prettier-ignore
export const BUSINESSES = [
  "photo", "tea-house", "seafood", "jewellery", "tropical-fish", "florist",
  "take-out", "laundry", "dim-sum", "antiques", "factory", "restaurant",
] as const;

export type Business = (typeof BUSINESSES)[number];
export type Tiles = Readonly<Record<Business, number>>;

/** How many tiles make a business complete. */
// prettier-ignore
export const FULL_SIZE: Tiles = {
  photo: 3, "tea-house": 3, seafood: 3, jewellery: 4, "tropical-fish": 4, florist: 4,
  "take-out": 5, laundry: 5, "dim-sum": 5, antiques: 6, factory: 6, restaurant: 6,
};

export const LARGEST_BUSINESS = 6;
export const TILES_IN_BOX: Tiles = recordOf(BUSINESSES, (business) => FULL_SIZE[business] + 3);
export const NO_TILES: Tiles = recordOf(BUSINESSES, () => 0);

export function kindsIn(tiles: Tiles): Business[] {
  return BUSINESSES.filter((business) => tiles[business] > 0);
}

/** The yearly income of a business, by its number of tiles. */
export const INCOME: Record<"incomplete" | "complete", Partial<Record<number, number>>> = {
  incomplete: { 1: 10, 2: 20, 3: 40, 4: 60, 5: 80 },
  complete: { 3: 50, 4: 80, 5: 110, 6: 140 },
};

/** What a group of this many tiles pays each year. An oversize group splits by count alone. */
export function earnings(business: Business, tiles: number): number {
  const size = FULL_SIZE[business];
  return Math.floor(tiles / size) * (INCOME.complete[size] ?? 0) + (INCOME.incomplete[tiles % size] ?? 0);
}

export interface DealRow {
  players: number;
  /** This is true for a house rule, which is a row that the published game lacks. */
  house: boolean;
  /** Each of these lists has one player's count for each round. */
  dealt: readonly number[];
  kept: readonly number[];
  tiles: readonly number[];
}

// prettier-ignore
export const DEAL_TABLE: readonly DealRow[] = [
  { players: 2, house: true,  dealt: [9, 8, 8, 8, 8, 8], kept: [7, 6, 6, 6, 6, 6], tiles: [9, 6, 6, 6, 6, 6] },
  { players: 3, house: false, dealt: [7, 6, 6, 6, 6, 6], kept: [5, 4, 4, 4, 4, 4], tiles: [7, 4, 4, 4, 4, 4] },
  { players: 4, house: false, dealt: [6, 5, 5, 5, 5, 5], kept: [4, 3, 3, 3, 3, 3], tiles: [6, 3, 3, 3, 3, 3] },
  { players: 5, house: false, dealt: [5, 5, 5, 4, 4, 4], kept: [3, 3, 3, 2, 2, 2], tiles: [5, 3, 3, 2, 2, 2] },
  { players: 6, house: true,  dealt: [4, 4, 4, 4, 4, 4], kept: [2, 2, 2, 2, 2, 2], tiles: [4, 2, 2, 2, 2, 2] },
];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;

interface Deal {
  dealt: number;
  kept: number;
  tiles: number;
}

export function dealFor(players: number, year: number): Deal {
  const { dealt, kept, tiles } = at(DEAL_TABLE, players - MIN_PLAYERS);
  const round = year - FIRST_YEAR;
  return { dealt: at(dealt, round), kept: at(kept, round), tiles: at(tiles, round) };
}

export const LAST_YEAR = FIRST_YEAR + ROUNDS - 1;
