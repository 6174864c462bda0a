// The state of a game, and what a viewer sees of it.

import { between, counts, flag, type Infer, list, oneOf, optionsOf, record, upTo, whole } from "tablewright";
import { CARD_IDS, type CardId, MAX_TOTAL } from "./cards";
import { LANDMARK_IDS } from "./landmarks";
import { OPTIONS } from "./options";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 5;
/** This is far above any real game. It limits the work on a corrupt save, and the size of a scenario's decks. */
export const MAX_CARDS = 1000;

export const DECK_IDS = ["low", "high", "major", "main"] as const;
export type DeckId = (typeof DECK_IDS)[number];

export const CardName = oneOf(CARD_IDS, "a card");
export const LandmarkName = oneOf(LANDMARK_IDS);
export const SeatNumber = upTo(MAX_PLAYERS - 1);
export const Dice = list(between(1, 6), 2);

export const Counts = counts(CARD_IDS);
export type Counts = Infer<typeof Counts>;

const City = record(
  ["coins", whole],
  ["cards", Counts], // Open and closed copies together.
  ["closed", Counts],
  ["landmarks", list(LandmarkName, LANDMARK_IDS.length)],
  ["invested", whole],
);
export type City = Infer<typeof City>;

/** A pile with a count of 0 is an emptied place. It is kept so that the other piles do not shift. */
const Pile = record(["card", CardName], ["count", whole]);
export type Pile = Infer<typeof Pile>;

const Row = record(
  ["id", oneOf(["basic", ...DECK_IDS])], // The basic and the open market have one row and no deck.
  ["limit", upTo(CARD_IDS.length)],
  ["piles", list(Pile, CARD_IDS.length)],
  ["deck", list(CardName, MAX_CARDS)], // The top card is last.
);
export type Row = Infer<typeof Row>;

const Turn = record(
  ["roller", SeatNumber],
  ["phase", oneOf(["roll", "accept", "choose", "buy", "invest", "over"])],
  ["dice", Dice],
  ["total", upTo(MAX_TOTAL)], // It includes any +2, and is 0 before the roll.
  ["rerolled", flag],
  ["pending", list(CardName, 3 * MAX_CARDS)], // One entry for each activation that waits for a choice.
  ["lateCornFields", whole], // Under the printed timing, these wait for the demolitions.
  ["cityHallPaid", flag],
  ["invested", flag],
  ["builtAmusementPark", flag],
);
export type Turn = Infer<typeof Turn>;
export type Phase = Turn["phase"];

export const State = record(
  ["options", optionsOf(OPTIONS)],
  ["turn", Turn],
  ["cities", list(City, MAX_PLAYERS)],
  ["rows", list(Row, 3)],
);
export type State = Infer<typeof State>;

/** What the state and every view have in common. */
export type Towns = Omit<State, "rows">;
export type RowView = Omit<Row, "deck"> & { deckSize: number };
export type View = Towns & { rows: RowView[] };

/** A source is a card or a landmark that can cause a payment. */
export type Source = CardId | "city-hall" | "airport";
