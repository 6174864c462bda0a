// Who has the turn.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { View } from "../rules/types";
import type { Stage } from "./types";

/** The person who may click, if it is a person's turn. */
export function moverOf({ seats }: Stage, { phase, current }: View): Seat | undefined {
  return phase === "final" || phase === "over" || at(seats, current).bot ? undefined : current;
}
