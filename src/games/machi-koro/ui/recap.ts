// The table remembers the last roll and the last round, and keeps totals of the whole game for the ending.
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
  unchanging,
  upTo,
  whole,
} from "tablewright";
import type { MachiKoro } from "../rules";
import { CARD_IDS, type CardId, MAX_TOTAL } from "../rules/cards";
import { noCards } from "../rules/city";
import { LANDMARK_CARDS, type LandmarkCard } from "../rules/landmarks";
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

/** Doubles can make a round long, and then its first deeds are forgotten. */
const MAX_DEEDS = 8;

/** How a turn ended, or a card that a player got from another. */
const Deed = record(
  ["kind", oneOf(["bought", "built", "passed", "received"])],
  ["seat", SeatNumber],
  ["thing", optional(oneOf((LANDMARK_CARDS as readonly (CardId | LandmarkCard)[]).concat(CARD_IDS)))],
  ["from", optional(SeatNumber)],
  ["total", upTo(MAX_TOTAL)],
  ["roll", whole], // How many rolls the game had had by then.
);
export type Deed = Infer<typeof Deed>;

export const Recap = record(
  ["dice", Dice],
  ["total", upTo(MAX_TOTAL)], // It includes any +2, and is 0 until the roll is accepted.
  ["tuna", Dice],
  ["payments", list(unchanging(Payment), MAX_PAYMENTS)],
  ["oneDie", whole], // How many rolls were made with one die.
  ["twoDice", whole],
  ["totals", list(whole, HIGHEST_ROLL)], // How often each total from 1 up was rolled.
  ["earned", list(Counts, MAX_PLAYERS)], // What each card has brought each seat.
  ["round", list(unchanging(Deed), MAX_DEEDS)], // What has been done since the roller's last turn.
  ["offTurn", list(record(["gained", whole], ["lost", whole]), MAX_PLAYERS)], // Each seat's coins since its own.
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
    round: [],
    offTurn: [],
  };
}

export function rollsIn({ oneDie, twoDice }: Recap): number {
  return oneDie + twoDice;
}

function offTurnOf({ offTurn }: Recap, seat: Seat): Recap["offTurn"][number] {
  while (offTurn.length <= seat) offTurn.push({ gained: 0, lost: 0 });
  return at(offTurn, seat);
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
  // A rival who cannot pay is noted too, since that explains why a card brought nothing.
  if ((coins > 0 || (from !== undefined && to !== undefined)) && recap.payments.length < MAX_PAYMENTS)
    recap.payments.push({ source, from, to, coins });
  if (from !== undefined) offTurnOf(recap, from).lost += coins;
  if (to !== undefined) offTurnOf(recap, to).gained += coins;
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

function noteDeed(recap: Recap, kind: Deed["kind"], seat: Seat, thing: Deed["thing"], from?: Seat): void {
  const deed = { kind, seat, thing, from, total: recap.total, roll: rollsIn(recap) };
  recap.round = recap.round.slice(recap.round.length < MAX_DEEDS ? 0 : 1).concat([deed]);
}

/** The round is cut back to what the new roller has missed, and the last roller's count begins. */
function noteTurn(recap: Recap, roller: Seat): void {
  let [missedFrom, lastRoller] = [0, roller];
  recap.round.forEach(({ kind, seat }, index) => {
    if (kind !== "received") lastRoller = seat;
    if (kind !== "received" && seat === roller) missedFrom = index + 1;
  });
  recap.round = recap.round.slice(missedFrom);
  Object.assign(offTurnOf(recap, lastRoller), { gained: 0, lost: 0 });
}

function rememberDeeds(recap: Recap, event: MachiKoro["event"]): void {
  const { key } = event;
  if (key === "turn") noteTurn(recap, event.player);
  else if (key === "bought") noteDeed(recap, key, event.player, event.card);
  else if (key === "built") noteDeed(recap, key, event.player, event.landmark as LandmarkCard);
  else if (key === "passed") noteDeed(recap, key, event.player, undefined);
  else if (key === "gave") noteDeed(recap, "received", event.other, event.card, event.player);
  else if (key === "traded") {
    noteDeed(recap, "received", event.other, event.give, event.player);
    noteDeed(recap, "received", event.player, event.take, event.other);
  }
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
  else rememberDeeds(recap, event);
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
export function gainOf({ round }: Recap, seat: Seat, thing: CardId | LandmarkCard): Deed | undefined {
  let gain: Deed | undefined;
  for (const deed of round) if (deed.seat === seat && deed.thing === thing) gain = deed;
  return gain;
}
