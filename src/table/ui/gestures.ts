// Helpers for working out what a click means for the player who makes it.

import type { Seat } from "../../engine/types";
import type { GestureResult, TableTypes } from "./controls";
import type { SeatView } from "./views";
import { refusalText } from "./wording";

/**
 * Returns the intent for one seat's click on a target. With no seat the control is idle, so it need not be
 * redrawn at each move.
 */
export function intentFor<Target>(
  seat: Seat | undefined,
  target: Target,
): { kind: "publicClick"; target: Target; idle: true } | { kind: "seatClick"; seat: Seat; target: Target } {
  return seat === undefined
    ? { kind: "publicClick", target, idle: true }
    : { kind: "seatClick", seat, target };
}

/** Why this seat cannot make a move, in words, or nothing if it can. */
export function whyNot<T extends TableTypes>(seatView: SeatView<T>, move: T["move"]): string | undefined {
  return refusalText(seatView, seatView.rules.checkIn(seatView.view, seatView.seat, move));
}

/** Makes the move if it is legal, and otherwise tells its player why not. */
export function attempt<T extends TableTypes>(seatView: SeatView<T>, move: T["move"]): GestureResult<T> {
  return whyNot(seatView, move) ?? { kind: "move", seat: seatView.seat, move };
}
