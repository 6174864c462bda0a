// The steps of the final scoring. It goes one step at a time, so that players can follow it.

import { range } from "tablewright";
import { BOARD } from "../data/board";
import { MAX_PLAYERS, TILE_COLOURS } from "../data/types";
import { REGIONS } from "./map";

/** What scores, in the order of the final scoring. */
export const CATEGORIES = ["houses", "alliances", "roads", "tiles"] as const;
export type Category = (typeof CATEGORIES)[number];

const STEPS: Record<Category, number> = {
  houses: REGIONS.length,
  alliances: BOARD.alliances.length,
  roads: MAX_PLAYERS,
  tiles: TILE_COLOURS.length,
};

/** A name for each step, in order. */
export function stepNames(): string[] {
  return REGIONS.map(({ id }) => `houses-${id}`).concat(
    BOARD.alliances.map(({ number }) => `alliance-${number}`),
    range(MAX_PLAYERS).map((seat) => `roads-${seat}`),
    TILE_COLOURS.map((colour) => `tiles-${colour}`),
  );
}

export interface Step {
  category: Category;
  /** Which region, alliance, seat or colour. */
  index: number;
}

/** Steps are numbered from 0. */
export function stepAt(step: number): Step | undefined {
  let index = step;
  for (const category of CATEGORIES) {
    if (index >= 0 && index < STEPS[category]) return { category, index };
    index -= STEPS[category];
  }
  return undefined;
}
