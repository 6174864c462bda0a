// The checked contents of cards.json, as the rules and the table use them.
import type { CardFacts } from "../../machi-koro-common/data/types";

/** A combo card counts others, and nothing counts it (R2). */
export const ICONS = ["wheat", "fruit", "flower", "gear", "cup", "shop", "combo", "tower"] as const;
export type Icon = (typeof ICONS)[number];

export const MAX_TOTAL = 12;

// prettier-ignore
export const LANDMARK_IDS = [
  "french-restaurant", "publisher", "tv-station", "museum", "exhibit-hall", "park", "radio-tower", "launch-pad",
  "loan-office", "farmers-market", "shopping-mall", "forge", "soda-bottling-plant", "observatory", "tech-startup",
  "moving-company", "temple", "amusement-park", "charterhouse", "airport",
  "private-club", "city-hall", "renovation-company",
] as const;
export type LandmarkId = (typeof LANDMARK_IDS)[number];

/** It stands in the log as the source of the coin that a roller with none gets. */
export const EMPTY_PURSE = "empty-purse";

export type Effect =
  /** The coins come from the roller on a red card, and from the bank on any other. */
  | { kind: "income"; coins: number; per?: { kind: "icon"; icon: Icon } }
  | { kind: "stadium"; coins: number }
  | { kind: "tax"; from: number }
  | { kind: "trade" };

export interface Card extends CardFacts<Icon> {
  copies: number;
  effect: Effect;
}

export interface CardFile {
  cards: Card[];
}
