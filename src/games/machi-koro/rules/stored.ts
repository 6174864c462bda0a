// How the state and the moves are stored. Any change here is a new format version.
import { between, type Codec, counts, flag, list, oneOf, struct, upTo, whole } from "../../../engine/codec";
import { optionsCodec } from "../../../engine/options";
import { CARD_IDS, MAX_TOTAL } from "./cards";
import { LANDMARK_IDS } from "./landmarks";
import { OPTIONS } from "./options";
import {
  type City,
  DECK_IDS,
  type MachiKoro,
  MAX_PLAYERS,
  type Move,
  PHASES,
  type Pile,
  type Row,
  type State,
  type Turn,
} from "./types";

/** Far above any real game. It bounds the work on a spoilt save, and a scenario's decks and copies. */
export const MAX_CARDS = 1000;

export const cardCodec = oneOf(CARD_IDS);
export const landmarkCodec = oneOf(LANDMARK_IDS);
export const seatCodec = upTo(MAX_PLAYERS - 1);
export const diceCodec = list(between(1, 6), 2);
export const countsCodec = counts(CARD_IDS);
export const machiKoroOptionsCodec = optionsCodec<MachiKoro>({ options: OPTIONS });

export const citiesCodec = list(
  struct<City>()([
    ["coins", whole],
    ["cards", countsCodec],
    ["closed", countsCodec],
    ["landmarks", list(landmarkCodec, LANDMARK_IDS.length)],
    ["invested", whole],
  ]),
  MAX_PLAYERS,
);

const pileCodec = struct<Pile>()([
  ["card", cardCodec],
  ["count", whole],
]);

export const rowsCodec = list(
  struct<Row>()([
    ["id", oneOf<Row["id"]>(["basic", ...DECK_IDS])],
    ["limit", upTo(CARD_IDS.length)],
    ["piles", list(pileCodec, CARD_IDS.length)],
    ["deck", list(cardCodec, MAX_CARDS)],
  ]),
  3,
);

const turnCodec = struct<Turn>()([
  ["roller", seatCodec],
  ["phase", oneOf(PHASES)],
  ["dice", diceCodec],
  ["total", upTo(MAX_TOTAL)],
  ["rerolled", flag],
  ["pending", list(cardCodec, 3 * MAX_CARDS)],
  ["lateCornFields", whole],
  ["cityHallPaid", flag],
  ["invested", flag],
  ["builtAmusementPark", flag],
]);

export const stateCodec = struct<State>()([
  ["options", machiKoroOptionsCodec],
  ["turn", turnCodec],
  ["cities", citiesCodec],
  ["rows", rowsCodec],
]);

type Field = readonly [name: string, codec: Codec<unknown>];

// The table below pairs each field with its own codec, which a list of mixed pairs cannot say in types.
const field = <T>(name: string, codec: Codec<T>): Field => [name, codec as Codec<unknown>];
const CARD_FIELD = field("card", cardCodec);
const TARGET_FIELD = field("target", seatCodec);

// prettier-ignore
const MOVE_NAMES: readonly Move["move"][] = [
  "roll", "reroll", "plus-two", "accept", "demolish", "give", "trade", "charge", "renovate", "activate", "invest",
  "buy", "build", "pass",
];

const MOVE_FIELDS: Partial<Record<Move["move"], readonly Field[]>> = {
  roll: [field("dice", between(1, 2))],
  demolish: [field("landmark", landmarkCodec)],
  give: [CARD_FIELD, TARGET_FIELD, field("closed", flag), field("waiting", flag)],
  trade: [
    field("give", cardCodec),
    field("take", cardCodec),
    TARGET_FIELD,
    field("giveClosed", flag),
    field("takeClosed", flag),
  ],
  charge: [TARGET_FIELD],
  renovate: [CARD_FIELD],
  activate: [CARD_FIELD, field("closed", flag)],
  buy: [CARD_FIELD],
  build: [field("landmark", landmarkCodec)],
};

const moveName = oneOf(MOVE_NAMES);

export const moveCodec: Codec<Move> = {
  write: (move, write) => {
    const values: Record<string, unknown> = move;
    moveName.write(move.move, write);
    for (const [name, codec] of MOVE_FIELDS[move.move] ?? []) codec.write(values[name], write);
  },
  read: (reader) => {
    const move = moveName.read(reader);
    const values: Record<string, unknown> = { move };
    for (const [name, codec] of MOVE_FIELDS[move] ?? []) values[name] = codec.read(reader);
    return values as Move;
  },
};
