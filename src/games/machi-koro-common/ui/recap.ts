// The table remembers the last roll and the last round, and keeps totals of the whole game for the ending.
import { list, oneOf, optional, range, record, type Schema, type Seat, unchanging, whole } from "tablewright";
import type { CardId, Counts } from "../data/types";
import { Dice, MAX_PLAYERS, SeatNumber } from "../rules/towns";

/** This is more payments than any roll can cause. */
export const MAX_PAYMENTS = 60;
export const HIGHEST_ROLL = 12;

/** Doubles can make a round long, and then its first deeds are forgotten. */
export const MAX_DEEDS = 8;
const DEEDS = ["bought", "built", "passed", "received"] as const;

/** A payment from or to the bank has no seat on that side. */
export interface Payment {
  source: string;
  from?: Seat;
  to?: Seat;
  coins: number;
}

/** How a turn ended, or a card that a player got from another. */
export interface Deed {
  kind: (typeof DEEDS)[number];
  seat: Seat;
  thing?: string;
  from?: Seat;
  price: number;
  total: number;
  /** How many rolls the game had had by then. */
  roll: number;
}

export interface Recap {
  dice: number[];
  /** It includes any +2, and is 0 until the roll is accepted. */
  total: number;
  payments: Payment[];
  /** How many rolls were made with each number of dice. */
  oneDie: number;
  twoDice: number;
  threeDice: number;
  /** How often each total from 1 up was rolled, with one die or two. */
  totals: number[];
  /** What each card has brought each seat. */
  earned: Counts[];
  /** What has been done since the roller's last turn. */
  round: Deed[];
  /** Each seat's coins since its own last turn. */
  offTurn: { gained: number; lost: number }[];
}

type RecapFields = { [Key in keyof Recap]: readonly [Key, Schema<Recap[Key]>] }[keyof Recap][];

/** `things` are the ids of all that can be bought or built, or can move coins. */
export function recapFields(things: readonly string[], cardCounts: Schema<Counts>): RecapFields {
  const [thing, seat] = [oneOf(things), optional(SeatNumber)];
  const payment = record(["source", thing], ["from", seat], ["to", seat], ["coins", whole]);
  const deed = record(
    ["kind", oneOf(DEEDS)],
    ["seat", SeatNumber],
    ["thing", optional(thing)],
    ["from", seat],
    ["price", whole],
    ["total", whole],
    ["roll", whole],
  );
  return [
    ["dice", Dice],
    ["total", whole],
    ["payments", list(unchanging(payment), MAX_PAYMENTS)],
    ["oneDie", whole],
    ["twoDice", whole],
    ["threeDice", whole],
    ["totals", list(whole, HIGHEST_ROLL)],
    ["earned", list(cardCounts, MAX_PLAYERS)],
    ["round", list(unchanging(deed), MAX_DEEDS)],
    ["offTurn", list(record(["gained", whole], ["lost", whole]), MAX_PLAYERS)],
  ];
}

export function newRecap(): Recap {
  return {
    dice: [],
    total: 0,
    payments: [],
    oneDie: 0,
    twoDice: 0,
    threeDice: 0,
    totals: range(HIGHEST_ROLL).map(() => 0),
    earned: [],
    round: [],
    offTurn: [],
  };
}

export function rollsIn({ oneDie, twoDice, threeDice }: Recap): number {
  return oneDie + twoDice + threeDice;
}

/** What a seat has gained or lost since the roll. */
export function changeOf({ payments }: Recap, seat: Seat): number {
  let change = 0;
  for (const { from, to, coins } of payments) change += to === seat ? coins : from === seat ? -coins : 0;
  return change;
}

export function hasJustPaid({ payments }: Recap, seat: Seat, card: CardId): boolean {
  for (const { source, to, coins } of payments) if (to === seat && source === card && coins > 0) return true;
  return false;
}

/** The last deed of this round by which a seat got a card or a landmark. */
export function gainOf({ round }: Recap, seat: Seat, thing: string): Deed | undefined {
  let gain: Deed | undefined;
  for (const deed of round) if (deed.seat === seat && deed.thing === thing) gain = deed;
  return gain;
}
