// Keeps the recap up to date with the events of a move.
import { at, type GameEvent, recordOf, type Seat, sum } from "tablewright";
import type { CardId } from "../data/types";
import { type Deed, MAX_DEEDS, MAX_PAYMENTS, type Payment, type Recap, rollsIn } from "./recap";

/** The events that both games log, with the values that the recap reads. */
type TownEvent =
  | { key: "rolled" | "rerolled"; faces: number[] }
  | { key: "accepted"; total: number }
  | { key: "turn" | "passed"; player: Seat }
  | { key: "earned" | "paidBank" | "paidBankPart" | "bought"; card: string; player: Seat; coins: number }
  | { key: "paid" | "paidPart" | "paidNothing"; card: string; player: Seat; other: Seat; coins: number }
  | { key: "built"; landmark: string; player: Seat; coins: number }
  | { key: "shared"; source: string; changes: number[] }
  | { key: "gave"; card: string; player: Seat; other: Seat }
  | { key: "traded"; give: string; take: string; player: Seat; other: Seat }
  | { key: "any other" };

function offTurnOf({ offTurn }: Recap, seat: Seat): Recap["offTurn"][number] {
  while (offTurn.length <= seat) offTurn.push({ gained: 0, lost: 0 });
  return at(offTurn, seat);
}

function notePayment(cardIds: readonly CardId[], recap: Recap, payment: Payment): void {
  const { source, from, to, coins } = payment;
  // A rival who cannot pay is noted too, since that explains why a card brought nothing.
  if ((coins > 0 || (from !== undefined && to !== undefined)) && recap.payments.length < MAX_PAYMENTS)
    recap.payments.push(payment);
  if (from !== undefined) offTurnOf(recap, from).lost += coins;
  if (to === undefined) return;
  offTurnOf(recap, to).gained += coins;
  while (recap.earned.length <= to) recap.earned.push(recordOf(cardIds, () => 0));
  const earned: Partial<Record<string, number>> = at(recap.earned, to);
  const before = earned[source];
  // A landmark has no count there.
  if (before !== undefined) earned[source] = before + coins;
}

function noteRoll(recap: Recap, faces: readonly number[]): void {
  const index = sum(faces) - 1;
  if (faces.length < 3) recap.totals[index] = (recap.totals[index] ?? 0) + 1;
  recap[faces.length === 1 ? "oneDie" : faces.length === 2 ? "twoDice" : "threeDice"] += 1;
  Object.assign(recap, { dice: faces, total: 0, payments: [] });
}

function noteDeed(
  recap: Recap,
  kind: Deed["kind"],
  seat: Seat,
  thing?: string,
  price = 0,
  from?: Seat,
): void {
  const deed = { kind, seat, thing, from, price, total: recap.total, roll: rollsIn(recap) };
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

function rememberDeeds(recap: Recap, event: TownEvent): void {
  const { key } = event;
  if (key === "turn") noteTurn(recap, event.player);
  else if (key === "bought") noteDeed(recap, key, event.player, event.card, event.coins);
  else if (key === "built") noteDeed(recap, key, event.player, event.landmark, event.coins);
  else if (key === "passed") noteDeed(recap, key, event.player);
  else if (key === "gave") noteDeed(recap, "received", event.other, event.card, 0, event.player);
  else if (key === "traded") {
    noteDeed(recap, "received", event.other, event.give, 0, event.player);
    noteDeed(recap, "received", event.player, event.take, 0, event.other);
  }
}

export function rememberEvent(cardIds: readonly CardId[], recap: Recap, logged: GameEvent): void {
  const event = logged as TownEvent;
  const { key } = event;
  if (key === "rolled" || key === "rerolled") noteRoll(recap, event.faces);
  else if (key === "accepted") recap.total = event.total;
  else if (key === "earned")
    notePayment(cardIds, recap, { source: event.card, to: event.player, coins: event.coins });
  else if (key === "paid" || key === "paidPart" || key === "paidNothing")
    notePayment(cardIds, recap, {
      source: event.card,
      from: event.other,
      to: event.player,
      coins: event.coins,
    });
  else if (key === "paidBank" || key === "paidBankPart")
    notePayment(cardIds, recap, { source: event.card, from: event.player, coins: event.coins });
  else if (key === "shared")
    event.changes.forEach((change, seat) => {
      const from = change < 0 ? seat : undefined;
      const to = change > 0 ? seat : undefined;
      notePayment(cardIds, recap, { source: event.source, from, to, coins: Math.abs(change) });
    });
  else rememberDeeds(recap, event);
}
