// Who has the turn.
import { at, type Seat } from "tablewright";
import type { View } from "../rules/state";
import type { PublicView } from "./types";

/** The person who may click, if it is a person's turn. */
export function moverOf({ seats }: PublicView, { phase, current }: View): Seat | undefined {
  return phase === "final" || phase === "over" || at(seats, current).bot ? undefined : current;
}
