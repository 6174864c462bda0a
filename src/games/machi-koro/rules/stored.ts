// How the state and the moves are stored.
import { between, counts, flag, list, oneOf, struct, upTo, variants, whole } from "../../../engine/codec";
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

// prettier-ignore
const MOVE_NAMES: readonly Move["move"][] = [
  "roll", "reroll", "plus-two", "accept", "demolish", "give", "trade", "charge", "renovate", "activate", "invest",
  "buy", "build", "pass",
];

const CARD = ["card", cardCodec] as const;
const TARGET = ["target", seatCodec] as const;
const LANDMARK = ["landmark", landmarkCodec] as const;

// prettier-ignore
export const moveCodec = variants<"move", Move>("move", MOVE_NAMES, {
  roll: [["dice", between(1, 2)]],
  demolish: [LANDMARK],
  give: [CARD, TARGET, ["closed", flag], ["waiting", flag]],
  trade: [["give", cardCodec], ["take", cardCodec], TARGET, ["giveClosed", flag], ["takeClosed", flag]],
  charge: [TARGET],
  renovate: [CARD],
  activate: [CARD, ["closed", flag]],
  buy: [CARD],
  build: [LANDMARK],
});
