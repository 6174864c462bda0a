// Which slot each offer lies in, and where there are new shops. An offer never moves, and a closed offer's slot
// is not reused at once.
import { type Infer, least, list, oneOf, record, type Seat, upTo, whole, without } from "tablewright";
import type { GameText } from "../messages/money";
import type { Chinatown } from "../rules";
import { SeatNumber } from "../rules/packed";
import { Lots, MAX_OFFERS } from "../rules/state";

const OUTCOMES = ["open", "traded", "withdrawn", "declined", "countered", "voided"] as const;
type Outcome = (typeof OUTCOMES)[number];

/** The slot that closed last is never reused next, so a new offer never appears under a pointer. */
const RESTING = 2;
export const SLOTS = MAX_OFFERS + RESTING;
/** This many slots show their whole offer, and they are used first. */
export const SHEETS = 6;

/** A slot is replaced and never changed. `by` is the player who closed its offer. */
const Slot = record(["offer", whole], ["outcome", oneOf(OUTCOMES)], ["by", SeatNumber]);

export const Recap = record(
  ["slots", list(Slot, SLOTS)],
  ["closed", list(upTo(SLOTS - 1), SLOTS)], // The slots of the closed offers, the oldest first.
  ["built", Lots], // The lots that were built on since trading last began.
);
export type Recap = Infer<typeof Recap>;

export function newRecap(): Recap {
  return { slots: [], closed: [], built: [] };
}

function open({ slots, closed }: Recap, offer: number): void {
  const rested = closed.slice(0, -1);
  const index = rested.length === 0 ? slots.length : least(rested);
  if (rested.length > 0) closed.splice(closed.indexOf(index), 1);
  if (index < SLOTS && index <= slots.length) slots[index] = { offer, outcome: "open", by: 0 };
}

function close({ slots, closed }: Recap, offer: number, outcome: Outcome, by: Seat): void {
  const index = slots.findIndex((slot) => slot.offer === offer);
  if (index < 0) return;
  slots[index] = { offer, outcome, by };
  closed.push(index);
}

export function remember(recap: Recap, event: Chinatown["event"]): void {
  if (event.key === "proposed") open(recap, event.offer);
  else if (event.key === "traded") close(recap, event.offer, "traded", event.player ?? 0);
  else if (event.key === "cancelled") close(recap, event.offer, event.how, event.player);
  else if (event.key === "voided") close(recap, event.offer, "voided", 0);
  else if (event.key === "placed") recap.built.push(event.lot);
  else if (event.key === "tookBack") recap.built = without(recap.built, event.lot);
  else if (["tradingBegan", "buildingBegan", "offersLapsed"].includes(event.key))
    Object.assign(recap, newRecap());
}

export function news({ built }: Recap, _seat: Seat, { text }: { text: GameText }): string | undefined {
  return built.length === 0 ? undefined : text.news({ shops: built.length });
}
