// The checked contents of cards.json, as the rules and the table use them.
import type { CardFacts, CardId } from "../../machi-koro-common/data/types";

export const SETS = ["base", "harbor", "millionaires-row", "convention-center", "bright-lights"] as const;
export type CardSet = (typeof SETS)[number];

export const ICONS = [
  "wheat",
  "cow",
  "gear",
  "boat",
  "cup",
  "shop",
  "factory",
  "office",
  "fruit",
  "tower",
] as const;
export type Icon = (typeof ICONS)[number];

export const MAX_TOTAL = 14;

/** These are in ascending order of cost. City Hall is never built or counted, so it is not among them. */
export const LANDMARK_IDS = [
  "harbor",
  "train-station",
  "shopping-mall",
  "amusement-park",
  "radio-tower",
  "moon-tower",
  "airport",
] as const;

export type Condition =
  | { kind: "harbor" }
  | { kind: "few-landmarks"; atMost: number }
  | { kind: "roller-landmarks"; atLeast: number };

export type Per = { kind: "icon"; icon: Icon; everywhere?: boolean } | { kind: "card"; card: CardId };

export type Effect =
  /** The coins come from the roller on a red card, and from the bank on any other. */
  | { kind: "income"; coins: number; per?: Per; closes?: boolean }
  | { kind: "all-coins" | "tuna" | "publisher" | "tech-startup" | "park" | "trade" | "activate" }
  | { kind: "loan"; coins: number; advance: number }
  | { kind: "tax"; from: number }
  | { kind: "stadium" | "demolish" | "give" | "charge" | "renovate"; coins: number };

export type EffectKind = Effect["kind"];

export interface Card extends CardFacts<Icon> {
  /** The sets that have it. The card statistics count it under the first. */
  sets: CardSet[];
  effect: Effect;
  condition?: Condition;
}

export interface CardFile {
  startingCards: CardId[];
  cards: Card[];
}
