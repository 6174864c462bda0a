import type { Seat } from "../../../engine/game";
import type { CardId } from "./cards";
import type { LandmarkId } from "./landmarks";
import type { Options } from "./options";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 5;
export const PHASES = ["roll", "accept", "choose", "buy", "invest", "over"] as const;
export const DECK_IDS = ["low", "high", "major", "main"] as const;

export type Phase = (typeof PHASES)[number];
export type DeckId = (typeof DECK_IDS)[number];
export type Counts = Record<CardId, number>;

export interface City {
  coins: number;
  /** Open and closed copies together. */
  cards: Counts;
  closed: Counts;
  landmarks: LandmarkId[];
  invested: number;
}

/** A pile of 0 is an emptied place, kept so that the others do not shift. */
export interface Pile {
  card: CardId;
  count: number;
}

export interface Row {
  /** The basic and the open market have one row and no deck. */
  id: DeckId | "basic";
  limit: number;
  piles: Pile[];
  /** The top card is last. */
  deck: CardId[];
}

export interface Turn {
  roller: Seat;
  phase: Phase;
  dice: number[];
  /** With any +2. It is 0 before the roll. */
  total: number;
  rerolled: boolean;
  /** One entry for each activation that waits for a choice. */
  pending: CardId[];
  /** Corn Fields that wait for the demolitions, under the printed timing. */
  lateCornFields: number;
  cityHallPaid: boolean;
  invested: boolean;
  builtAmusementPark: boolean;
}

/** What the state and every view have in common. */
export interface Towns {
  options: Options;
  turn: Turn;
  cities: City[];
}

export interface State extends Towns {
  rows: Row[];
}

export interface RowView extends Omit<Row, "deck"> {
  deckSize: number;
}

export interface View extends Towns {
  rows: RowView[];
}

export type Move =
  | { move: "roll"; dice: number }
  | { move: "reroll" | "plus-two" | "accept" | "invest" | "pass" }
  | { move: "demolish"; landmark: LandmarkId }
  | { move: "build"; landmark: LandmarkId }
  | { move: "give"; card: CardId; target: Seat; closed: boolean; waiting: boolean }
  | { move: "trade"; give: CardId; take: CardId; target: Seat; giveClosed: boolean; takeClosed: boolean }
  | { move: "charge"; target: Seat }
  | { move: "renovate"; card: CardId }
  | { move: "activate"; card: CardId; closed: boolean }
  | { move: "buy"; card: CardId };

export type MoveOf<Name extends Move["move"]> = Extract<Move, { move: Name }>;

/** What can move coins. */
export type Source = CardId | "city-hall" | "airport";

export type Event =
  | { key: "turnBegan"; seat: Seat; extra: boolean }
  | { key: "rolled"; seat: Seat; dice: number[]; reroll: boolean }
  | { key: "accepted"; seat: Seat; total: number; raised: boolean; acted: boolean }
  | { key: "tunaRolled"; dice: number[] }
  | { key: "earned"; source: Source; seat: Seat; coins: number }
  | { key: "paid"; source: CardId; from: Seat; to: Seat; coins: number; owed: number }
  | { key: "paidBank"; source: Source; seat: Seat; coins: number; owed: number }
  | { key: "yieldedNothing"; card: CardId; seat: Seat }
  | { key: "shared"; share: number; changes: number[] }
  | { key: "closed"; card: CardId; seat: Seat; copies: number }
  | { key: "reopened"; card: CardId; seat: Seat; copies: number }
  | { key: "dropped"; card: CardId; seat: Seat }
  | { key: "demolished"; seat: Seat; landmark: LandmarkId }
  | { key: "gave"; seat: Seat; card: CardId; target: Seat }
  | { key: "traded"; seat: Seat; give: CardId; take: CardId; target: Seat }
  | { key: "renovated"; seat: Seat; card: CardId }
  | { key: "activated"; seat: Seat; card: CardId }
  | { key: "invested"; seat: Seat; total: number }
  | { key: "bought"; seat: Seat; card: CardId }
  | { key: "built"; seat: Seat; landmark: LandmarkId }
  | { key: "passed"; seat: Seat }
  | { key: "won"; seat: Seat };

export type Refusal =
  | { key: "notYourTurn"; roller: Seat }
  | { key: "wrongPhase"; phase: Phase }
  | { key: "needsLandmark"; landmark: LandmarkId }
  | { key: "oneOrTwoDice" }
  | { key: "alreadyRerolled" }
  | { key: "totalTooLow" }
  | { key: "notPending"; card: CardId }
  | { key: "notAnOpponent" }
  | { key: "notRegular"; card: CardId }
  | { key: "noSuchCopy"; card: CardId; seat: Seat; closed: boolean }
  | { key: "nobodyOwns"; card: CardId }
  | { key: "noneWaiting" }
  | { key: "redCannotActivate" }
  | { key: "noTechStartup" }
  | { key: "alreadyInvested" }
  | { key: "investAfterBuying" }
  | { key: "nothingToInvest" }
  | { key: "notInMarket"; card: CardId }
  | { key: "alreadyOwned"; card: CardId }
  | { key: "cannotAffordCard"; card: CardId; coins: number }
  | { key: "notInPlay"; landmark: LandmarkId }
  | { key: "alreadyBuilt"; landmark: LandmarkId }
  | { key: "cannotAffordLandmark"; landmark: LandmarkId; coins: number };

export interface MachiKoro {
  state: State;
  move: Move;
  options: Options;
  view: View;
  event: Event;
  refusal: Refusal;
}
