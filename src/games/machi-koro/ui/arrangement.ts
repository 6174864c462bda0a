// Where a player's cards lie, and how a drop rearranges them.
import type { Box, Point } from "tablewright";
import { CARD_IDS, type CardId } from "../rules/cards";
import { noCards } from "../rules/city";
import type { LandmarkCard } from "../rules/landmarks";
import { hasCityHall, landmarksInPlay, type Options } from "../rules/options";
import type { City } from "../rules/state";
import { type BoardLayout, cellOf, type Grid, gridFor, MOST_CELLS } from "./board-layout";
import type { Arrangement } from "./types";

const UNARRANGED: Arrangement = { landmarks: [], cells: noCards() };
/** A plot is no wider than in a row of this many, so that a few landmarks stay together. */
const FEWEST_PLOTS = 5;

export function landmarkRow(options: Options, { landmarks }: Arrangement = UNARRANGED): LandmarkCard[] {
  const inPlay: LandmarkCard[] = hasCityHall(options)
    ? ["city-hall", ...landmarksInPlay(options)]
    : [...landmarksInPlay(options)];
  if (landmarks.length === 0) return inPlay;
  const listed = landmarks.filter(
    (card, index) => inPlay.includes(card) && landmarks.indexOf(card) === index,
  );
  return listed.concat(inPlay.filter((card) => !listed.includes(card)));
}

/** A short row is centred, which also keeps its first building from hiding the count beside it. */
function plotsOf({ landmarks }: BoardLayout, row: readonly LandmarkCard[]): [box: Box, grid: Grid] {
  const width = (landmarks.width * row.length) / Math.max(FEWEST_PLOTS, row.length);
  return [
    { x: landmarks.x, z: landmarks.z, width, depth: landmarks.depth },
    { columns: row.length, rows: 1 },
  ];
}

/** Where a landmark of this row stands. */
export function plotOf(layout: BoardLayout, row: readonly LandmarkCard[], landmark: LandmarkCard): Box {
  const [box, grid] = plotsOf(layout, row);
  return cellOf(box, grid, row.indexOf(landmark));
}

/** All copies of a card lie in one stack. Cells are counted from 1, in reading order. */
export interface Stack {
  card: CardId;
  cell: number;
}

export interface CityGrid {
  stacks: Stack[];
  grid: Grid;
}

/** Until its owner arranges it, a city is in the order of the card table, which is by roll number. */
export function cityGrid({ shape }: BoardLayout, city: City, { cells }: Arrangement = UNARRANGED): CityGrid {
  const stacks: Stack[] = [];
  const taken: Partial<Record<number, boolean>> = {};
  for (const card of CARD_IDS) {
    if (city.cards[card] > 0) {
      const cell = cells[card] <= MOST_CELLS && taken[cells[card]] !== true ? cells[card] : 0;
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
function cellAt({ x, z, width, depth }: Box, { columns, rows }: Grid, point: Point): number {
  const indexOf = (share: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  return indexOf(0.5 - (point.z - z) / depth, rows) * columns + indexOf(0.5 + (point.x - x) / width, columns);
}

/** The landmark goes where it was dropped, and the others shift to make room. */
export function withLandmarkAt(
  options: Options,
  arrangement: Arrangement | undefined,
  layout: BoardLayout,
  landmark: LandmarkCard,
  point: Point,
): Arrangement {
  const row = landmarkRow(options, arrangement);
  const landmarks = row.filter((card) => card !== landmark);
  const [box, grid] = plotsOf(layout, row);
  landmarks.splice(Math.min(landmarks.length, cellAt(box, grid, point)), 0, landmark);
  return { landmarks, cells: (arrangement ?? UNARRANGED).cells };
}

/** The card goes to the nearest cell, and changes places with any that lies there. */
export function withCardAt(
  city: City,
  arrangement: Arrangement | undefined,
  layout: BoardLayout,
  card: CardId,
  point: Point,
): Arrangement {
  const { stacks, grid } = cityGrid(layout, city, arrangement);
  const to = Math.min(MOST_CELLS, cellAt(layout.city, grid, point) + 1);
  const from = stacks.find((stack) => stack.card === card)?.cell ?? 0;

  const cells = noCards();
  for (const stack of stacks)
    cells[stack.card] = stack.card === card ? to : stack.cell === to ? from : stack.cell;
  return { landmarks: (arrangement ?? UNARRANGED).landmarks, cells };
}
