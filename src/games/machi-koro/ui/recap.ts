// The table remembers the last roll's dice and payments, and keeps totals of the whole game for the ending.
import {
  at,
  type Infer,
  list,
  oneOf,
  optional,
  range,
  record,
  type Seat,
  sum,
  upTo,
  whole,
} from "tablewright";
import type { MachiKoro } from "../rules";
import { CARD_IDS, type CardId, MAX_TOTAL } from "../rules/cards";
import { noCards } from "../rules/city";
import type { LandmarkCard } from "../rules/landmarks";
import { Counts, Dice, MAX_PLAYERS, SeatNumber, type Source } from "../rules/state";

/** This is more payments than any roll can cause. */
const MAX_PAYMENTS = 60;
export const HIGHEST_ROLL = 12;

/** A payment from or to the bank has no seat on that side. */
const Payment = record(
  ["source", oneOf(["city-hall", "airport", ...CARD_IDS])],
  ["from", optional(SeatNumber)],
  ["to", optional(SeatNumber)],
  ["coins", whole],
);
export type Payment = Infer<typeof Payment>;

export const Recap = record(
  ["dice", Dice],
  ["total", upTo(MAX_TOTAL)], // It includes any +2, and is 0 until the roll is accepted.
  ["tuna", Dice],
  ["payments", list(Payment, MAX_PAYMENTS)],
  ["oneDie", whole], // How many rolls were made with one die.
  ["twoDice", whole],
  ["totals", list(whole, HIGHEST_ROLL)], // How often each total from 1 up was rolled.
  ["earned", list(Counts, MAX_PLAYERS)], // What each card has brought each seat.
);
export type Recap = Infer<typeof Recap>;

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
  paying: CardId | LandmarkCard,
  from: Seat | undefined,
  to: Seat | undefined,
  coins: number,
): void {
  // No landmark but City Hall and Airport moves coins.
  const source = paying as Source;
  if (coins > 0 && recap.payments.length < MAX_PAYMENTS) recap.payments.push({ source, from, to, coins });
  if (to === undefined || source === "city-hall" || source === "airport") return;
  while (recap.earned.length <= to) recap.earned.push(noCards());
  at(recap.earned, to)[source] += coins;
}

function noteRoll(recap: Recap, faces: readonly number[]): void {
  const index = sum(faces) - 1;
  recap.totals[index] = (recap.totals[index] ?? 0) + 1;
  recap[faces.length === 1 ? "oneDie" : "twoDice"] += 1;
  Object.assign(recap, { dice: faces, total: 0, tuna: [], payments: [] });
}

export function remember(recap: Recap, event: MachiKoro["event"]): void {
  const { key } = event;
  if (key === "rolled" || key === "rerolled") noteRoll(recap, event.faces);
  else if (key === "accepted") recap.total = event.total;
  else if (key === "tunaRolled") recap.tuna = event.faces.slice();
  else if (key === "earned") note(recap, event.card, undefined, event.player, event.coins);
  else if (key === "paid" || key === "paidPart")
    note(recap, event.card, event.other, event.player, event.coins);
  else if (key === "paidNothing") note(recap, event.card, event.other, event.player, 0);
  else if (key === "paidBank" || key === "paidBankPart")
    note(recap, event.card, event.player, undefined, event.coins);
  else if (key === "shared")
    event.changes.forEach((change, seat) => {
      note(recap, "park", change < 0 ? seat : undefined, change > 0 ? seat : undefined, Math.abs(change));
    });
}

/** Gives what a seat has gained or lost since the roll, or undefined if no payment involved it. */
export function changeOf({ payments }: Recap, seat: Seat): number | undefined {
  let change: number | undefined;
  for (const { from, to, coins } of payments) {
    if (to === seat) change = (change ?? 0) + coins;
    if (from === seat) change = (change ?? 0) - coins;
  }
  return change;
}
