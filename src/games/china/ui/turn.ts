// Who has the turn.
import { at, type Seat } from "tablewright";
import type { View } from "../rules/state";
import type { PublicView } from "./types";

export function hasTurn({ phase, current }: View, seat: Seat): boolean {
  return seat === current && phase !== "final" && phase !== "over";
}

/** Gives the seat that may click, or `undefined` if no person has the turn. */
export function moverOf({ seats }: PublicView, { phase, current }: View): Seat | undefined {
  return phase === "final" || phase === "over" || at(seats, current).bot ? undefined : current;
}
