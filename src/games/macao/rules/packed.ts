// These values have their own encodings, to keep a saved game short.

import {
  custom,
  layoutOf,
  list,
  listLayout,
  mapLayout,
  MAX_NUMBER,
  numberLayout,
  oneOf,
  optional,
  spend,
} from "tablewright";
import { type CardId, COLOURS, type Cubes } from "../data/types";
import { CARD_IDS, QUARTER_IDS, type Tile, TILES } from "./components";
import { countOf, NO_CUBES } from "./cubes";

const CUBES_COST = 250;
const TILES_COST = 2000;

/** An empty heap is stored as a single 0. */
export const CubesSchema = custom<Cubes>({
  write: (heap, write) => {
    spend(CUBES_COST);
    const isEmpty = countOf(heap) === 0;
    write(isEmpty ? 0 : 1);
    if (!isEmpty) for (const each of COLOURS) write(heap[each]);
  },
  read: ({ next }) => {
    spend(CUBES_COST);
    if (next(1) === 0) return NO_CUBES;
    const heap = { ...NO_CUBES };
    for (const each of COLOURS) heap[each] = next(MAX_NUMBER);
    return heap;
  },
  layout: () => listLayout(mapLayout(COLOURS, numberLayout())),
});

const tile = oneOf(TILES);

/** The state lists the tiles in quarter order. A save finds them by quarter id, in case that order changes. */
export const TilesSchema = custom<readonly Tile[]>({
  write: (values, write) => {
    spend(TILES_COST);
    for (const value of values) tile.write(value, write);
  },
  read: (reader) => {
    spend(TILES_COST);
    return QUARTER_IDS.map(() => tile.read(reader));
  },
  layout: () => mapLayout(QUARTER_IDS, layoutOf(tile)),
});

const forgone = list(oneOf(CARD_IDS, "a card"), CARD_IDS.length);

/** A missing `forgo` is stored as an empty list. */
export const ForgoSchema = custom<CardId[] | undefined>({
  write: (cards, write) => forgone.write(cards ?? [], write),
  read: (reader) => {
    const cards = forgone.read(reader);
    return cards.length === 0 ? undefined : cards;
  },
  layout: () => layoutOf(forgone),
  json: optional(forgone),
});
