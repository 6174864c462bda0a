// Where a player's cards lie, and how a drop rearranges them.
import { CARD_DEPTH, type Point } from "tablewright";
import { CARD_IDS, type CardId } from "../rules/cards";
import { noCards } from "../rules/city";
import type { LandmarkCard } from "../rules/landmarks";
import { hasCityHall, landmarksInPlay, type Options } from "../rules/options";
import type { City } from "../rules/state";
import { type BoardLayout, CARD_PITCH, CITY_COLUMNS, CITY_ROWS, rowPitch } from "./layout";
import type { Arrangement } from "./types";

const CELLS = CITY_COLUMNS * CITY_ROWS;
const UNARRANGED: Arrangement = { landmarks: [], cells: noCards() };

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

/** All copies of a card lie in one stack. */
export interface Stack {
  card: CardId;
  cell: number;
}

export interface CityGrid {
  stacks: Stack[];
  rows: number;
}

/** Until its owner arranges it, a city is in the order of the card table, which is by roll number. */
export function cityGrid(city: City, { cells }: Arrangement = UNARRANGED): CityGrid {
  const stacks: Stack[] = [];
  const taken: Partial<Record<number, boolean>> = {};
  for (const card of CARD_IDS) {
    if (city.cards[card] > 0) {
      const cell = cells[card] <= CELLS && taken[cells[card]] !== true ? cells[card] : 0;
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
  return { stacks, rows: Math.max(2, Math.ceil(last / CITY_COLUMNS)) };
}

function nearest(offset: number, pitch: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(offset / pitch + 0.5)));
}

function columnAt(row: BoardLayout["city"], point: Point, count: number): number {
  return nearest(point.x - (row.x - row.width / 2) - CARD_PITCH / 2, CARD_PITCH, count);
}

/** The landmark goes where it was dropped, and the others shift to make room. */
export function withLandmarkAt(
  options: Options,
  arrangement: Arrangement | undefined,
  layout: BoardLayout,
  landmark: LandmarkCard,
  point: Point,
): Arrangement {
  const landmarks = landmarkRow(options, arrangement).filter((card) => card !== landmark);
  landmarks.splice(columnAt(layout.landmarks, point, landmarks.length + 1), 0, landmark);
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
  const { stacks, rows } = cityGrid(city, arrangement);
  const fromTop = layout.city.z + layout.city.depth / 2 - CARD_DEPTH / 2 - point.z;
  const row = nearest(fromTop, rowPitch(layout.city, rows), rows);
  const to = row * CITY_COLUMNS + columnAt(layout.city, point, CITY_COLUMNS) + 1;
  const from = stacks.find((stack) => stack.card === card)?.cell ?? 0;

  const cells = noCards();
  for (const stack of stacks)
    cells[stack.card] = stack.card === card ? to : stack.cell === to ? from : stack.cell;
  return { landmarks: (arrangement ?? UNARRANGED).landmarks, cells };
}
