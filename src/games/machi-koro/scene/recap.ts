// What the table remembers of the last roll: the dice, and who paid whom. And for the end, totals of the whole game.
import { list, oneOf, optional, struct, upTo, whole } from "../../../engine/codec";
import type { Seat } from "../../../engine/game";
import { at, range, sum } from "../../../engine/lists";
import { CARD_IDS, MAX_TOTAL } from "../rules/cards";
import { noCards } from "../rules/city";
import { countsCodec, diceCodec, seatCodec } from "../rules/stored";
import { type Counts, type Event, MAX_PLAYERS, type Source } from "../rules/types";

/** The bank is no seat. */
export interface Payment {
  source: Source;
  from: Seat | undefined;
  to: Seat | undefined;
  coins: number;
}

export interface Recap {
  dice: number[];
  /** With any +2. It is 0 until the roll is accepted. */
  total: number;
  tuna: number[];
  payments: Payment[];

  /** How many rolls were made with one die and with two, and how often each total from 1 up came. */
  oneDie: number;
  twoDice: number;
  totals: number[];
  /** What each card has brought each seat. */
  earned: Counts[];
}

/** More than any roll can cause. */
const MAX_PAYMENTS = 60;
export const HIGHEST_ROLL = 12;

export function newRecap(): Recap {
  return {
    dice: [],
    total: 0,
    tuna: [],
    payments: [],
    oneDie: 0,
    twoDice: 0,
    totals: range(HIGHEST_ROLL).map(() => 0),
    earned: [],
  };
}

function note(
  recap: Recap,
  source: Source,
  from: Seat | undefined,
  to: Seat | undefined,
  coins: number,
): void {
  if (coins > 0 && recap.payments.length < MAX_PAYMENTS) recap.payments.push({ source, from, to, coins });
  if (to === undefined || source === "city-hall" || source === "airport") return;
  while (recap.earned.length <= to) recap.earned.push(noCards());
  at(recap.earned, to)[source] += coins;
}

function rememberEvent(recap: Recap, event: Event): void {
  if (event.key === "rolled") {
    recap.dice = event.dice;
    recap.total = 0;
    if (event.dice.length === 1) recap.oneDie += 1;
    else recap.twoDice += 1;
    const index = sum(event.dice) - 1;
    recap.totals[index] = (recap.totals[index] ?? 0) + 1;
    recap.tuna = [];
    recap.payments = [];
  } else if (event.key === "accepted") recap.total = event.total;
  else if (event.key === "tunaRolled") recap.tuna = event.dice;
  else if (event.key === "earned") note(recap, event.source, undefined, event.seat, event.coins);
  else if (event.key === "paid") note(recap, event.source, event.from, event.to, event.coins);
  else if (event.key === "paidBank") note(recap, event.source, event.seat, undefined, event.coins);
  else if (event.key === "shared") {
    event.changes.forEach((change, seat) => {
      note(recap, "park", change < 0 ? seat : undefined, change > 0 ? seat : undefined, Math.abs(change));
    });
  }
}

export function remember(recap: Recap, events: readonly Event[]): void {
  for (const event of events) rememberEvent(recap, event);
}

/** What a seat gained or lost since the roll. Nothing if no payment touched it. */
export function changeOf({ payments }: Recap, seat: Seat): number | undefined {
  let change: number | undefined;
  for (const { from, to, coins } of payments) {
    if (to === seat) change = (change ?? 0) + coins;
    if (from === seat) change = (change ?? 0) - coins;
  }
  return change;
}

const paymentCodec = struct<Payment>()([
  ["source", oneOf<Source>(["city-hall", "airport", ...CARD_IDS])],
  ["from", optional(seatCodec)],
  ["to", optional(seatCodec)],
  ["coins", whole],
]);

export const recapCodec = struct<Recap>()([
  ["dice", diceCodec],
  ["total", upTo(MAX_TOTAL)],
  ["tuna", diceCodec],
  ["payments", list(paymentCodec, MAX_PAYMENTS)],
  ["oneDie", whole],
  ["twoDice", whole],
  ["totals", list(whole, HIGHEST_ROLL)],
  ["earned", list(countsCodec, MAX_PLAYERS)],
]);
