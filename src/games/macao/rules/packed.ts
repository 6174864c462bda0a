// The values that are stored by hand, to keep a saved game short.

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
import { type CardId, COLOURS, type Cubes, GOODS } from "../data/types";
import { CARD_IDS, QUARTER_IDS, type Tile } from "./components";
import { countOf, NO_CUBES } from "./cubes";

const CUBES_COST = 250;
const TILES_COST = 2000;

/** An empty heap is one 0. */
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

const tile = oneOf((GOODS as readonly Tile[]).concat(["joker"]));

/** The state has them in the order of the quarters. They are stored by quarter, in case that order changes. */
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

/** An empty list is stored in place of none. */
export const ForgoSchema = custom<CardId[] | undefined>({
  write: (cards, write) => forgone.write(cards ?? [], write),
  read: (reader) => {
    const cards = forgone.read(reader);
    return cards.length === 0 ? undefined : cards;
  },
  layout: () => layoutOf(forgone),
  json: optional(forgone),
});
