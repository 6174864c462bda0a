// The state of a game, and what a viewer sees of it.
import {
  counts,
  flag,
  type Infer,
  list,
  oneOf,
  optional,
  type OptionsOf,
  optionsOf,
  type OptionSpec,
  record,
  recordOf,
  type Seat,
  upTo,
  whole,
} from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { type Row, rowSchema, type RowView } from "../../machi-koro-common/rules/piles";
import { Dice, MAX_CARDS, MAX_PLAYERS, SeatNumber } from "../../machi-koro-common/rules/towns";
import { LANDMARK_IDS, type LandmarkId, MAX_TOTAL } from "../data/types";
import { CARD_IDS } from "./cards";
import { LANDMARKS_TO_WIN } from "./landmarks";

export const STARTING_COINS = 5;
export const OPENING_ROUNDS = 3;

export const OPTIONS = [
  { key: "promos", values: [false, true] },
  // The table shuffles the turn order, since the rules know only seats and not who sits in them.
  { key: "turnOrder", values: ["joining", "random"] },
] as const satisfies readonly OptionSpec[];
export type Options = OptionsOf<typeof OPTIONS>;

export const DECK_IDS = ["low", "high", "landmark"] as const;
export type DeckId = (typeof DECK_IDS)[number];

/** Anything that the market offers. */
export type ThingId = CardId | LandmarkId;
export const THING_IDS = (CARD_IDS as readonly ThingId[]).concat(LANDMARK_IDS);

export const CardName = oneOf(CARD_IDS, "a card");
export const LandmarkName = oneOf(LANDMARK_IDS, "a landmark");
export const ThingName = oneOf(THING_IDS, "a card or a landmark");
export const CardCounts = counts(CARD_IDS);

const City = record(
  ["coins", whole],
  ["cards", CardCounts],
  ["landmarks", list(LandmarkName, LANDMARKS_TO_WIN)],
);
export type City = Infer<typeof City>;

const Turn = record(
  ["roller", SeatNumber],
  ["phase", oneOf(["opening", "roll", "trade", "give", "build", "over"])],
  ["openingTurns", upTo(OPENING_ROUNDS * MAX_PLAYERS)], // How many are left, with this one.
  ["dice", Dice],
  ["total", upTo(MAX_TOTAL)], // It is 0 before the roll.
  ["trades", list(CardName, MAX_CARDS)], // One entry for each Business Center that has still to act.
  ["hasEarned", flag], // Whether this roll has brought the roller a coin.
  ["extraTurn", optional(LandmarkName)], // The landmark that gives one.
);
export type Turn = Infer<typeof Turn>;
export type Phase = Turn["phase"];

export type MarketRow = Row<ThingId, DeckId>;

export const State = record(
  ["options", optionsOf(OPTIONS)],
  ["turn", Turn],
  ["cities", list(City, MAX_PLAYERS)],
  ["rows", list(rowSchema(ThingName, THING_IDS.length, DECK_IDS), DECK_IDS.length)],
);
export type State = Infer<typeof State>;

/** What the state and every view have in common. */
export type Towns = Omit<State, "rows">;
export type View = Towns & { rows: RowView<ThingId, DeckId>[] };

export function newCity(): City {
  return { coins: STARTING_COINS, cards: recordOf(CARD_IDS, () => 0), landmarks: [] };
}

export function newTurn(roller: Seat, openingTurns = 0): Turn {
  const phase = openingTurns > 0 ? "opening" : "roll";
  return { roller, phase, openingTurns, dice: [], total: 0, trades: [], hasEarned: false };
}

/** The round of the opening, from 1. */
export function openingRound({ turn, cities }: Towns): number {
  return OPENING_ROUNDS - Math.floor((turn.openingTurns - 1) / cities.length);
}
