import type { OptionSpec, Ranking, Seat } from "../../../engine/game";
import type { Business, Tiles } from "./data";
import type { Lot } from "./map";

export const OPTIONS = [
  { key: "openCash", values: [false, true] },
  { key: "rotateStartPlayer", values: [false, true] },
] as const satisfies readonly OptionSpec[];

export type Options = Record<(typeof OPTIONS)[number]["key"], boolean>;

/** Dealing, revealing and income need no decision, so the game never rests in them. */
export const PHASES = ["keep", "trade", "build", "over"] as const;
export type Phase = (typeof PHASES)[number];

/** It is replaced and never changed, so what is worked out from one stays true. */
export interface Board {
  readonly owners: Readonly<Partial<Record<Lot, Seat>>>;
  readonly shops: Readonly<Partial<Record<Lot, Business>>>;
}

export type Asset =
  | { kind: "lot"; lot: Lot }
  | { kind: "tile"; business: Business; count: number }
  | { kind: "cash"; amount: number };

export type Transfer = { from: Seat; to: Seat } & Asset;

/** Like the board, an offer and the list of offers are replaced and never changed. */
export interface Offer {
  /** From 1, and never used twice in a game. */
  readonly id: number;
  readonly proposer: Seat;
  readonly transfers: Transfer[];
  readonly accepted: Seat[];
}

/** What everyone knows of a player. */
export interface Trader {
  tiles: Tiles;
  ready: boolean;
  /** Those to whom they have made an offer this year. Bots keep from pestering by it. */
  approached: Seat[];
}

export interface Player extends Trader {
  cash: number;
  /** In rising order, and empty outside the keep phase. */
  dealt: Lot[];
  kept: Lot[] | undefined;
}

/** All that is public, whoever looks. */
export interface Town<P extends Trader = Trader> {
  options: Options;
  year: number;
  phase: Phase;
  startPlayer: Seat;
  builder: Seat;
  board: Board;
  players: P[];
  offers: Offer[];
  nextOffer: number;
  /** In this build turn, so they can still be taken back. */
  placed: Lot[];
}

export interface State extends Town<Player> {
  bag: Tiles;
  /** All the cash that the bank has handed out, which the players must hold between them. */
  issued: number;
}

export interface PlayerView extends Trader {
  hasChosen: boolean;
  /** These three are missing where they are secret. */
  cash: number | undefined;
  dealt: Lot[] | undefined;
  kept: Lot[] | undefined;
}

export type View = Town<PlayerView>;

export type Move =
  | { move: "keep"; lots: Lot[] }
  /** A counter-offer names the offer that it replaces. */
  | { move: "propose"; transfers: Transfer[]; replaces: number | undefined }
  | { move: "accept"; offer: number }
  | { move: "cancel"; offer: number }
  | { move: "ready"; ready: boolean }
  | { move: "place"; business: Business; lot: Lot }
  | { move: "take-back"; lot: Lot }
  | { move: "done" };

/** The largest connected set of lots with one owner and one business. */
export interface Group {
  owner: Seat;
  business: Business;
  lots: Lot[];
  income: number;
}

/** What an offer means for one of its parties. */
export interface Terms {
  gives: Transfer[];
  gets: Transfer[];
  /** The change to their yearly income. */
  income: number;
}

export type Event =
  | { key: "yearBegan"; year: number; dealt: number; kept: number }
  | { key: "chose"; seat: Seat }
  | { key: "keeping"; audience: Seat[]; lots: Lot[] }
  | { key: "revealed"; seat: Seat; lots: Lot[]; tiles: Business[] }
  | { key: "tradingBegan" }
  | { key: "proposed"; seat: Seat; offer: number; transfers: readonly Transfer[] }
  | { key: "offered"; audience: Seat[]; seat: Seat; offer: number; terms: Terms }
  | { key: "accepted"; seat: Seat; offer: number }
  | { key: "traded"; seat: Seat; offer: number; transfers: readonly Transfer[] }
  | { key: "cancelled"; seat: Seat; offer: number; how: "withdrawn" | "declined" | "countered" }
  | { key: "voided"; offer: number }
  | { key: "unaccepted"; seat: Seat; offer: number }
  | { key: "ready"; audience: Seat[]; ready: boolean }
  | { key: "buildingBegan"; lapsed: number }
  | { key: "skipped"; seat: Seat }
  | { key: "placed"; seat: Seat; business: Business; lot: Lot; gain: number }
  | { key: "tookBack"; seat: Seat; business: Business; lot: Lot }
  | { key: "built"; seat: Seat }
  | { key: "earned"; seat: Seat; income: number; groups: readonly Group[] }
  | { key: "cash"; audience: Seat[]; cash: number }
  | { key: "ended"; ranking: Ranking; cash: number[] };

export type Refusal =
  | { key: "noSeat" }
  | { key: "wrongPhase"; phase: Phase }
  | { key: "notYourTurn"; builder: Seat }
  | { key: "keepCount"; count: number }
  | { key: "notDealt"; lot: Lot }
  | { key: "listedTwice"; lot: Lot }
  | { key: "emptyOffer" }
  | { key: "offerTooLong"; limit: number }
  | { key: "tooManyOffers"; limit: number }
  | { key: "noReceiver" }
  | { key: "badAmount"; limit: number }
  | { key: "notOwner"; seat: Seat; lot: Lot }
  | { key: "tooFewTiles"; seat: Seat; business: Business; held: number }
  | { key: "notParty" }
  | { key: "offerGone"; offer: number }
  | { key: "alreadyAccepted" }
  | { key: "cannotPay"; needed: number; cash: number }
  | { key: "readyUnchanged"; ready: boolean }
  | { key: "lotTaken"; lot: Lot }
  | { key: "notPlacedNow"; lot: Lot };

export interface Chinatown {
  state: State;
  move: Move;
  options: Options;
  view: View;
  event: Event;
  refusal: Refusal;
}
