// The state of a game, and what a viewer sees of it.

import { counts, flag, type Infer, list, oneOf, optionsOf, record, upTo, whole } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { type Row, rowSchema, type RowView } from "../../machi-koro-common/rules/piles";
import { Dice, MAX_CARDS, MAX_PLAYERS, SeatNumber } from "../../machi-koro-common/rules/towns";
import { LANDMARK_IDS, MAX_TOTAL } from "../data/types";
import { CARD_IDS } from "./cards";
import { OPTIONS } from "./options";

export const DECK_IDS = ["low", "high", "major", "main"] as const;
export type DeckId = (typeof DECK_IDS)[number];

export const CardName = oneOf(CARD_IDS, "a card");
export const LandmarkName = oneOf(LANDMARK_IDS);

export const CardCounts = counts(CARD_IDS);

const City = record(
  ["coins", whole],
  ["cards", CardCounts], // Open and closed copies together.
  ["closed", CardCounts],
  ["landmarks", list(LandmarkName, LANDMARK_IDS.length)],
  ["invested", whole],
);
export type City = Infer<typeof City>;

/** The basic and the open market have one row and no deck. */
const ROW_IDS = ["basic", ...DECK_IDS] as const;
export type MarketRow = Row<CardId, (typeof ROW_IDS)[number]>;

const Turn = record(
  ["roller", SeatNumber],
  ["phase", oneOf(["roll", "drop", "accept", "choose", "buy", "invest", "over"])],
  ["dice", Dice],
  ["total", upTo(MAX_TOTAL)], // It includes any +2, and is 0 until the dice are known.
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
  ["rows", list(rowSchema(CardName, CARD_IDS.length, ROW_IDS), 3)],
);
export type State = Infer<typeof State>;

/** What the state and every view have in common. */
export type Towns = Omit<State, "rows">;
export type View = Towns & { rows: RowView<CardId, MarketRow["id"]>[] };
