import { asDealt, type Deal, type OptionsOf, type OptionSpec } from "tablewright";
import { CARD, CARD_IDS, type CardId, type CardSet } from "./cards";
import { LANDMARK, LANDMARK_IDS, type LandmarkId } from "./landmarks";

export const STARTING_COIN_CHOICES = [3, 0, 1, 2, 4, 5, 10] as const;

export const OPTIONS = [
  { key: "sets", values: ["deluxe", "harbor", "millionaires-row", "basic"] },
  { key: "market", values: ["4-4-2", "ten-piles", "5-5-2", "open"] },
  { key: "conventionCenter", values: [true, false] },
  { key: "diamine", values: [true, false] },
  { key: "mallFlowerShop", values: ["per-orchard", "per-shop"] },
  { key: "timing", values: ["standard", "printed"] },
  // The table shuffles the turn order, since the rules know only seats and not who sits in them.
  { key: "turnOrder", values: ["joining", "random"] },
  { key: "startingCoins", values: STARTING_COIN_CHOICES },
] as const satisfies readonly OptionSpec[];

export type Options = OptionsOf<typeof OPTIONS>;

/** The basic game fixes these options, so the players cannot choose them. */
export function isOverridden(options: Options, key: string): boolean {
  return options.sets === "basic" && (key === "market" || key === "conventionCenter" || key === "diamine");
}

export function hasSet(options: Options, set: CardSet): boolean {
  if (set === "base") return true;
  if (set === "convention-center") return options.conventionCenter && options.sets !== "basic";
  return options.sets === "deluxe" || options.sets === set;
}

export function showsDiamine(options: Options): boolean {
  return options.diamine && options.sets !== "basic";
}

/** A title is the name and picture that a card is shown with. Mine can be shown as Diamine. */
export type Title = CardId | "diamine";

export function titleOf(card: CardId, options: Options): Title {
  return card === "mine" && showsDiamine(options) ? "diamine" : card;
}

export function hasCityHall(options: Options): boolean {
  return hasSet(options, "harbor");
}

/** A game goes on without the cards that were added after it was dealt. */
export function cardsDealt(options: Options, deal: Deal | undefined): CardId[] {
  return asDealt(CARD_IDS, deal).filter((id) => hasSet(options, CARD[id].set));
}

const BASE_LANDMARKS = LANDMARK_IDS.filter((id) => LANDMARK[id].set === "base");

export function landmarksInPlay(options: Options): readonly LandmarkId[] {
  return hasSet(options, "harbor") ? LANDMARK_IDS : BASE_LANDMARKS;
}
