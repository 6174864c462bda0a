// The state of a game, and what a viewer sees of it.

import {
  counts,
  type Infer,
  list,
  oneOf,
  optional,
  type OptionsOf,
  optionsOf,
  positionIn,
  range,
  record,
  sparseMap,
  upTo,
} from "tablewright";
import { COLOURS, DISPLAY_SIZE, HAND_SIZE, MAX_PLAYERS, SIDES, TILE_COLOURS } from "../data/types";
import { PIECES } from "./land";
import { LandSchema } from "./land-schema";
import { REGION_IDS, SPACE_IDS } from "./map";
import { CATEGORIES, stepNames } from "./steps";

export const OPTIONS = [
  { key: "bonusTiles", values: [true, false] },
  { key: "fortifications", values: [false, true] },
  { key: "side", values: SIDES },
] as const;
export type Options = OptionsOf<typeof OPTIONS>;

/** The deck has run out this often when the last round begins. */
export const LAST_EXHAUSTION = 2;
export const SLOTS = range(DISPLAY_SIZE);
const MAX_CARDS = 100;

export const SeatNumber = upTo(MAX_PLAYERS - 1);
export const RegionName = oneOf(REGION_IDS, "a region");
export const SpaceName = oneOf(SPACE_IDS, "a space");
export const SpaceOrRegion = oneOf(SPACE_IDS.concat(REGION_IDS), "a space or a region");
export const CardColour = oneOf(COLOURS);

/** One card of the region's colour, or a pair. */
export const Payment = list(CardColour, HAND_SIZE);
export type Payment = Infer<typeof Payment>;

const Player = record(
  ["hand", list(CardColour, HAND_SIZE)], // It is sorted by colour.
  ["supply", counts(PIECES)],
  ["tiles", counts(TILE_COLOURS)],
  ["points", counts(CATEGORIES)],
);
export type Player = Infer<typeof Player>;
/** What everyone knows of a player. */
export type Standing = Pick<Player, "supply" | "points">;

export const State = record(
  ["options", optionsOf(OPTIONS)],
  ["phase", oneOf(["first", "opening", "second", "draw", "final", "over"])],
  ["startPlayer", SeatNumber],
  ["current", SeatNumber],
  ["region", optional(RegionName)], // Where the first house or the second piece must go.
  ["step", positionIn(["none"].concat(stepNames()))], // How many steps of the final scoring are done.
  ["exhaustions", upTo(LAST_EXHAUSTION)],
  ["display", sparseMap(SLOTS, COLOURS)], // A card that is taken leaves a gap until the hand is full.
  ["discards", list(CardColour, MAX_CARDS)], // The top card is last, here and in the deck.
  ["deck", list(CardColour, MAX_CARDS)],
  ["land", LandSchema],
  ["hidden", sparseMap(SPACE_IDS, TILE_COLOURS)], // The colours of the tiles that lie face down.
  ["players", list(Player, MAX_PLAYERS)],
);
export type State = Infer<typeof State>;

/** What the state and a view have in common. */
export type Open = Omit<State, "deck" | "hidden" | "players">;
export type SeenPlayer = Standing & Partial<Player> & { cardCount: number; tileCount: number };
export type View = Open & { deckSize: number; players: SeenPlayer[] };
