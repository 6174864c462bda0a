// Where each offer lies on the table. One never moves, and a closed one's slot rests before it is used again.
import { list, oneOf, struct, upTo, whole } from "../../../engine/codec";
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { MAX_OFFERS } from "../rules/offers";
import { seatCodec } from "../rules/stored";
import type { Event } from "../rules/types";

const OUTCOMES = ["open", "traded", "withdrawn", "declined", "countered", "voided"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The slot that closed last is never the next one, so a new offer never appears under a pointer. */
const RESTING = 2;
export const SLOTS = MAX_OFFERS + RESTING;
/** These are on the right, and are used first. */
export const NEAR_SLOTS = SLOTS / 2;

/** It is replaced and never changed. */
export interface Slot {
  offer: number;
  outcome: Outcome;
  /** Who closed it. */
  by: Seat;
}

export interface Recap {
  slots: Slot[];
  /** The slots of closed offers, the oldest first. */
  closed: number[];
}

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

export function remember(recap: Recap, events: readonly Event[]): void {
  for (const event of events) {
    if (event.key === "proposed") open(recap, event.offer);
    else if (event.key === "traded") close(recap, event.offer, "traded", event.seat);
    else if (event.key === "cancelled") close(recap, event.offer, event.how, event.seat);
    else if (event.key === "voided") close(recap, event.offer, "voided", 0);
    else if (event.key === "buildingBegan") Object.assign(recap, newRecap());
  }
}

const slotCodec = struct<Slot>()([
  ["offer", whole],
  ["outcome", oneOf(OUTCOMES)],
  ["by", seatCodec],
]);

export const recapCodec = struct<Recap>()([
  ["slots", list(slotCodec, SLOTS)],
  ["closed", list(upTo(SLOTS - 1), SLOTS)],
]);
