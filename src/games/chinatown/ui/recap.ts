// Which slot each offer lies in. An offer never moves, and a closed offer's slot is not reused at once.
import { at, type Infer, list, oneOf, record, type Seat, upTo, whole } from "tablewright";
import type { Chinatown } from "../rules";
import { SeatNumber } from "../rules/packed";
import { MAX_OFFERS } from "../rules/state";

const OUTCOMES = ["open", "traded", "withdrawn", "declined", "countered", "voided"] as const;
type Outcome = (typeof OUTCOMES)[number];

/** The slot that closed last is never reused next, so a new offer never appears under a pointer. */
const RESTING = 2;
export const SLOTS = MAX_OFFERS + RESTING;
/** This many slots are on the right panel, and they are used first. */
export const NEAR_SLOTS = SLOTS / 2;

/** A slot is replaced and never changed. `by` is the player who closed its offer. */
const Slot = record(["offer", whole], ["outcome", oneOf(OUTCOMES)], ["by", SeatNumber]);

/** `closed` has the slots of the closed offers, the oldest first. */
export const Recap = record(["slots", list(Slot, SLOTS)], ["closed", list(upTo(SLOTS - 1), SLOTS)]);
export type Recap = Infer<typeof Recap>;

export function newRecap(): Recap {
  return { slots: [], closed: [] };
}

function open({ slots, closed }: Recap, offer: number): void {
  const reuses = slots.length >= NEAR_SLOTS && closed.length >= RESTING;
  const index = reuses ? at(closed.splice(0, 1), 0) : slots.length;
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
  else if (event.key === "buildingBegan" || event.key === "offersLapsed") Object.assign(recap, newRecap());
}
