// The state of a game, and what a viewer sees of it.

import {
  between,
  counts,
  flag,
  type Infer,
  list,
  oneOf,
  optional,
  type OptionsOf,
  optionsOf,
  record,
  type Seat,
  unchanging,
  whole,
} from "tablewright";
import { type Business, BUSINESSES, FIRST_YEAR, LAST_YEAR, MAX_PLAYERS } from "./data";
import { type Lot, LOT_COUNT } from "./map";
import { BoardSchema, LotNumber, SeatNumber, TransferSchema } from "./packed";

export const OPTIONS = [
  { key: "openCash", values: [false, true] },
  { key: "rotateStartPlayer", values: [false, true] },
] as const;
export type Options = OptionsOf<typeof OPTIONS>;

/** Dealing, revealing and income need no decision, so the game never rests in them. */
export const PHASES = ["keep", "trade", "build", "over"] as const;
export type Phase = (typeof PHASES)[number];

/** This limit keeps every offer on the table, and the game within its save. */
export const MAX_OFFERS = 12;
/** This is above the legal limit, so that an offer that is too long can be stored and then refused. */
const MAX_LISTED = 100;

export const Lots = list(LotNumber, LOT_COUNT);
export const Transfers = list(TransferSchema, MAX_LISTED);
const Seats = list(SeatNumber, MAX_PLAYERS);
const TileCounts = counts(BUSINESSES);

const Offer = record(
  ["id", whole], // Ids count from 1, and none is used twice in a game.
  ["proposer", SeatNumber],
  ["transfers", Transfers],
  ["accepted", Seats],
);
/** Like the board, an offer and the list of offers are replaced and never changed. */
export type Offer = Readonly<Infer<typeof Offer>>;

const Player = record(
  ["cash", whole],
  ["tiles", TileCounts],
  ["dealt", Lots], // They are in rising order, and there are none outside the keep phase.
  ["kept", optional(Lots)],
  ["ready", flag],
  ["approached", Seats], // Who has had an offer from this player this year, so that bots do not pester.
);
export type Player = Infer<typeof Player>;

export const State = record(
  ["options", optionsOf(OPTIONS)],
  ["year", between(FIRST_YEAR, LAST_YEAR)],
  ["phase", oneOf(PHASES)],
  ["startPlayer", SeatNumber],
  ["builder", SeatNumber],
  ["board", unchanging(BoardSchema)],
  ["players", list(Player, MAX_PLAYERS)],
  ["bag", TileCounts],
  ["issued", whole], // All the cash that the bank has paid, which the players must hold between them.
  ["offers", list(unchanging(Offer), MAX_OFFERS)],
  ["nextOffer", whole],
  ["placed", Lots], // The lots that were built on in this turn, and can still be cleared.
);
export type State = Infer<typeof State>;

/** What everyone knows of a player. */
export type Trader = Pick<Player, "tiles" | "ready" | "approached">;
/** The part of the state that every viewer may know. */
export type Town<Each extends Trader = Trader> = Omit<State, "bag" | "issued" | "players"> & {
  players: Each[];
};
/** A player's cash and cards are left out where they are secret. */
type PlayerView = Trader & Partial<Player> & { hasChosen: boolean };
export type View = Town<PlayerView>;

/** The largest connected set of lots with one owner and one business. */
export interface Group {
  owner: Seat;
  business: Business;
  lots: Lot[];
  income: number;
}
