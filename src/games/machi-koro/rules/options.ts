import { asDealt, type Deal, type OptionsOf, type OptionSpec, recordOf, without } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { type CardSet, LANDMARK_IDS, SETS } from "../data/types";
import { CARD, CARD_IDS } from "./cards";
import { LANDMARK, type LandmarkId } from "./landmarks";

export const STARTING_COIN_CHOICES = [3, 0, 1, 2, 4, 5, 10] as const;

export const OPTIONS = [
  { key: "sets", values: ["deluxe", "harbor", "millionaires-row", "basic", "bright-lights"] },
  { key: "market", values: ["4-4-2", "ten-piles", "5-5-2", "open"] },
  { key: "conventionCenter", values: [true, "every-copy", false] },
  { key: "diamine", values: [true, false] },
  { key: "mallFlowerShop", values: ["per-orchard", "per-shop"] },
  { key: "timing", values: ["standard", "printed"] },
  // The table shuffles the turn order, since the rules know only seats and not who sits in them.
  { key: "turnOrder", values: ["joining", "random"] },
  { key: "startingCoins", values: STARTING_COIN_CHOICES },
] as const satisfies readonly OptionSpec[];

export type Options = OptionsOf<typeof OPTIONS>;

function isFixedSet({ sets }: Options): boolean {
  return sets === "basic" || sets === "bright-lights";
}

/** The basic game and Bright Lights fix these options, so the players cannot choose them. */
export function isOverridden(options: Options, key: string): boolean {
  return isFixedSet(options) && (key === "market" || key === "conventionCenter" || key === "diamine");
}

export function marketOf({ sets, market }: Options): Options["market"] {
  return sets === "basic" ? "open" : sets === "bright-lights" ? "5-5-2" : market;
}

export function hasSet(options: Options, set: CardSet): boolean {
  const { sets } = options;
  if (sets === "bright-lights" || set === "bright-lights") return sets === set;
  if (set === "convention-center") return options.conventionCenter !== false && sets !== "basic";
  return set === "base" || sets === "deluxe" || sets === set;
}

export function showsDiamine(options: Options): boolean {
  return options.diamine && !isFixedSet(options);
}

/** A title is the name and picture that a card is shown with. Mine can be shown as Diamine. */
export type Title = CardId | "diamine";
export const MINE = "mine" as CardId;

export function titleOf(card: CardId, options: Options): Title {
  return card === MINE && showsDiamine(options) ? "diamine" : card;
}

/** City Hall comes with the Harbor. */
export function hasCityHall(options: Options): boolean {
  return options.sets === "bright-lights" || hasSet(options, "harbor");
}

/** A game goes on without the cards that were added after it was dealt. */
export function cardsDealt(options: Options, deal: Deal | undefined): CardId[] {
  const isInPlay = recordOf(SETS, (set) => hasSet(options, set));
  return asDealt(CARD_IDS, deal).filter((id) => {
    for (const set of CARD[id].sets) if (isInPlay[set]) return true;
    return false;
  });
}

const BASE_LANDMARKS = LANDMARK_IDS.filter((id) => LANDMARK[id].set === "base");
const HARBOR_LANDMARKS = without(LANDMARK_IDS, "moon-tower");
const BRIGHT_LANDMARKS = without(LANDMARK_IDS, "radio-tower");

export function landmarksInPlay({ sets }: Options): readonly LandmarkId[] {
  if (sets === "bright-lights") return BRIGHT_LANDMARKS;
  return sets === "deluxe" || sets === "harbor" ? HARBOR_LANDMARKS : BASE_LANDMARKS;
}
