// Where the cards of a city lie, and how a drop rearranges them.
import { type Box, type Point, recordOf } from "tablewright";
import type { CardId, Counts } from "../data/types";
import type { Town } from "../rules/towns";
import { type BoardLayout, cellOf, type Grid, gridFor, MOST_CELLS } from "./board-layout";

/** All copies of a card lie in one stack. Cells are counted from 1, in reading order. */
export interface CardStack {
  card: CardId;
  cell: number;
}

export interface CityGrid {
  stacks: CardStack[];
  grid: Grid;
}

/** Until its owner arranges it, a city is in the order of `cardIds`, which is by roll number. */
export function cityGrid(
  cardIds: readonly CardId[],
  { shape }: BoardLayout,
  city: Town,
  cells: Counts | undefined,
): CityGrid {
  const stacks: CardStack[] = [];
  const taken: Partial<Record<number, boolean>> = {};
  for (const card of cardIds) {
    if (city.cards[card] > 0) {
      const wanted = cells?.[card] ?? 0;
      const cell = wanted <= MOST_CELLS && taken[wanted] !== true ? wanted : 0;
      if (cell > 0) taken[cell] = true;
      stacks.push({ card, cell });
    }
  }
  let free = 0;
  let last = 0;
  for (const stack of stacks) {
    while (stack.cell === 0) {
      free += 1;
      if (taken[free] !== true) stack.cell = free;
    }
    last = Math.max(last, stack.cell);
  }
  return { stacks, grid: gridFor(shape, last) };
}

/** The cell in which a card of a city lies, if the city has it. */
export function cellOfCard(layout: BoardLayout, { stacks, grid }: CityGrid, card: CardId): Box | undefined {
  const stack = stacks.find((each) => each.card === card);
  return stack === undefined ? undefined : cellOf(layout.city, grid, stack.cell - 1);
}

/** The cell that is nearest to a point, counted from 0. */
export function cellAt({ x, z, width, depth }: Box, { columns, rows }: Grid, point: Point): number {
  const indexOf = (share: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  return indexOf(0.5 - (point.z - z) / depth, rows) * columns + indexOf(0.5 + (point.x - x) / width, columns);
}

/** The card goes to the nearest cell, and changes places with any that lies there. */
export function cellsWithCardAt(
  cardIds: readonly CardId[],
  layout: BoardLayout,
  { stacks, grid }: CityGrid,
  card: CardId,
  point: Point,
): Counts {
  const to = Math.min(MOST_CELLS, cellAt(layout.city, grid, point) + 1);
  const from = stacks.find((stack) => stack.card === card)?.cell ?? 0;
  const cells = recordOf(cardIds, () => 0);
  for (const stack of stacks)
    cells[stack.card] = stack.card === card ? to : stack.cell === to ? from : stack.cell;
  return cells;
}
