// The stored form of the state and of moves.
import {
  between,
  type Codec,
  list,
  MAX_NUMBER,
  oneOf,
  optional,
  struct,
  upTo,
  variants,
  whole,
} from "../../../engine/codec";
import { listLayout, mapLayout, numberLayout } from "../../../engine/layout";
import { optionsCodec } from "../../../engine/options";
import { spend } from "../../../engine/pace";
import { BOARD } from "../data/files";
import { type CardId, COLOURS, type Cubes, GOODS, MAX_PLAYERS, ROSE_SLOTS, ROUNDS } from "../data/types";
import { CARD_IDS, QUARTER_IDS, SPACE_IDS, WALL_END } from "./components";
import { countOf, NO_CUBES } from "./cubes";
import {
  type Adjustment,
  type Choice,
  type Delivery,
  type Ending,
  type Macao,
  type Move,
  OPTIONS,
  PHASES,
  type Player,
  type State,
  type Tile,
  type Turn,
} from "./types";

/** No payment or wall move comes near it. */
export const MAX_CUBES = 999;
const CUBES_COST = 250;
const TILES_COST = 2000;

/** The state's lists are read-only. */
function listOf<T>(item: Codec<T>, maxLength: number): Codec<readonly T[]> {
  return list(item, maxLength) as unknown as Codec<readonly T[]>;
}

const seat = upTo(MAX_PLAYERS - 1);
const card = oneOf(CARD_IDS);
const quarter = oneOf(QUARTER_IDS);
const space = oneOf(SPACE_IDS);
const colour = oneOf(COLOURS);
const good = oneOf(GOODS);
const count = upTo(MAX_CUBES);
const colours = list(colour, MAX_CUBES);
const seats = listOf(seat, MAX_PLAYERS);
const tributeValue = upTo(BOARD.tributeRows.length - 1);
export const cardsCodec = listOf(card, CARD_IDS.length);

/** An empty heap is one 0. */
const cubes: Codec<Cubes> = {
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
};

const tile = oneOf((GOODS as readonly Tile[]).concat(["joker"]));

/** The state has them in the order of the quarters. They are stored by quarter, in case that order changes. */
const tiles: Codec<readonly Tile[]> = {
  write: (values, write) => {
    spend(TILES_COST);
    for (const value of values) tile.write(value, write);
  },
  read: (reader) => {
    spend(TILES_COST);
    return QUARTER_IDS.map(() => tile.read(reader));
  },
  layout: () => mapLayout(QUARTER_IDS, tile.layout()),
};

const player = struct<Player>()([
  ["gold", whole],
  ["prestige", whole],
  ["punish", whole],
  ["jokers", count],
  ["ship", space],
  ["wall", upTo(WALL_END)],
  ["cargo", listOf(good, QUARTER_IDS.length)],
  ["quarters", listOf(quarter, QUARTER_IDS.length)],
  ["tableau", cardsCodec],
  ["active", cardsCodec],
  ["supply", cubes],
  ["rose", listOf(cubes, ROSE_SLOTS)],
  [
    "ending",
    optional(
      struct<Ending>()([
        ["cards", whole],
        ["city", whole],
      ]),
    ),
  ],
]);

const turn = struct<Turn>()([
  ["takeQuarter", count],
  ["advanceWall", count],
  ["payTribute", count],
  ["shipSteps", whole],
  ["used", cardsCodec],
]);

export const stateCodec = struct<State>()([
  ["options", optionsCodec<Macao>({ options: OPTIONS })],
  ["round", upTo(ROUNDS)],
  ["phase", oneOf(PHASES)],
  ["queue", seats],
  ["wallOrder", seats],
  ["players", list(player, MAX_PLAYERS)],
  ["tiles", tiles],
  [
    "deliveries",
    listOf(
      struct<Delivery>()([
        ["seat", seat],
        ["good", good],
      ]),
      QUARTER_IDS.length,
    ),
  ],
  ["offices", cardsCodec],
  ["row", cardsCodec],
  ["discards", cardsCodec],
  ["deck", list(card, CARD_IDS.length)],
  [
    "tribute",
    struct<State["tribute"]>()([
      ["gold", tributeValue],
      ["prestige", tributeValue],
    ]),
  ],
  ["dice", listOf(between(1, 6), COLOURS.length)],
  ["turn", turn],
]);

const forgone = list(card, CARD_IDS.length);
const forgo: Codec<CardId[] | undefined> = {
  write: (cards, write) => forgone.write(cards ?? [], write),
  read: (reader) => {
    const cards = forgone.read(reader);
    return cards.length === 0 ? undefined : cards;
  },
  layout: forgone.layout,
};

const adjustment = struct<Adjustment>()([
  ["colour", colour],
  ["by", between(-ROSE_SLOTS, ROSE_SLOTS)],
]);

// prettier-ignore
export const moveCodec = variants<"move", Move>(
  "move",
  [
    "takeCard", "decline", "discardCard", "startCubes", "chooseDice", "activate", "takeQuarter", "advanceWall",
    "sail", "deliver", "payTribute", "useJoker", "useCard", "pass", "reveal", "roll", "score",
  ],
  {
    takeCard: [["card", card]],
    discardCard: [["card", card]],
    startCubes: [["colours", colours]],
    chooseDice: [["colours", colours], ["adjust", optional(adjustment)]],
    activate: [["card", card], ["pay", colours], ["forgo", forgo]],
    takeQuarter: [["quarter", quarter], ["pay", colours], ["forgo", forgo]],
    advanceWall: [["steps", count], ["pay", colours], ["forgo", forgo]],
    sail: [["to", space], ["pay", colours]],
    deliver: [["forgo", forgo]],
    payTribute: [["forgo", forgo]],
    useJoker: [["choices", list(oneOf((COLOURS as readonly Choice[]).concat(["gold"])), MAX_CUBES)]],
    useCard: [["card", card], ["pay", colours], ["colours", colours], ["forgo", forgo]],
    pass: [["keep", colours]],
  },
);
