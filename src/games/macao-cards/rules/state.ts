// The state of a game, and what a viewer sees of it.

import {
  between,
  flag,
  type Infer,
  list,
  type MoveWith,
  oneOf,
  optional,
  type OptionsOf,
  optionsOf,
  record,
  type Seat,
  upTo,
  variants,
} from "tablewright";
import {
  type Card,
  DEMANDED_RANKS,
  DEMANDS,
  EVERY_CARD,
  MAX_CARDS,
  PACK,
  RANKS,
  RULE_SETS,
  SUITS,
} from "./cards";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;
export const HAND_SIZE = 5;
/** The game ends as blocked when it would need more reshuffles than this. */
export const MAX_RESHUFFLES = 50;
/** This limit is far above any effect that two packs can stack up. */
const MAX_EFFECT = 1000;

export const PENALTIES = [5, 2, 1] as const;
export const OPTIONS = [
  { key: "ruleSet", values: RULE_SETS },
  { key: "sets", values: [false, true] },
  { key: "jokers", values: [false, true] },
  { key: "kingsCancel", values: [false, true] },
  { key: "announce", values: ["auto", "manual"] },
  { key: "callPenalty", values: PENALTIES },
] as const;
export type Options = OptionsOf<typeof OPTIONS>;

export const HOUSE_RULES = ["sets", "jokers", "kingsCancel"] as const;

export const CardName = oneOf(EVERY_CARD, "a card, such as 10H or QS");
export const SuitCardName = oneOf(PACK, "a card with a suit, such as 10H or QS");
export const RankName = oneOf(RANKS);
export const SeatNumber = upTo(MAX_PLAYERS - 1);
export const Cards = list(CardName, MAX_CARDS);

/** The effect of the last action card, while it lasts. */
export const Pending = variants(
  "kind",
  ["attack", ["cards", between(1, MAX_EFFECT)]],
  ["wait", ["turns", between(1, MAX_EFFECT)]],
  ["demand", ["rank", oneOf(DEMANDED_RANKS)], ["turnsLeft", between(1, MAX_PLAYERS)]],
  ["suit", ["suit", oneOf(SUITS)]],
);
export type Pending = Infer<typeof Pending>;

export const State = record(
  ["options", optionsOf(OPTIONS)],
  ["phase", oneOf(["turn", "drawn", "over"])],
  ["dealer", SeatNumber],
  ["current", SeatNumber],
  ["clockwise", flag],
  ["pending", optional(Pending)],
  ["waits", list(upTo(MAX_EFFECT), MAX_PLAYERS)], // By seat: the turns still to miss.
  ["exposed", optional(SeatNumber)], // This player has one card and has not called, so they can be caught.
  ["reshuffles", upTo(MAX_RESHUFFLES)],
  ["drawn", optional(CardName)], // The card that was just drawn and may be played.
  ["standsFor", optional(SuitCardName)], // What the top card was played as, if it is a joker.
  ["inSet", upTo(MAX_CARDS)], // The cards of a set that are on the pile, while another is still to come.
  ["hands", list(Cards, MAX_PLAYERS)], // Each is sorted.
  ["pile", Cards], // The top card is last, here and in the stock.
  ["stock", Cards],
);
export type State = Infer<typeof State>;

/** What everyone knows. */
export type Open = Omit<State, "hands" | "stock" | "drawn">;

export interface View extends Open {
  counts: number[];
  stockSize: number;
  /** The viewer's own hand, and at the end everyone's. */
  hands: Partial<Record<Seat, readonly Card[]>>;
  /** Only its owner knows it. */
  drawn: Card | undefined;
}

export const PLAY_FIELDS = [
  ["card", CardName],
  ["choice", optional(oneOf(DEMANDS.concat(SUITS)))], // What a jack demands, or the suit that an ace names.
  ["announced", optional(RankName)],
  ["call", flag],
  ["as", optional(SuitCardName)], // What a joker stands for.
  ["more", flag], // Another card of this rank follows in the same turn.
] as const;
/** The move that plays a card. */
export type Play = MoveWith<"play", typeof PLAY_FIELDS>;
