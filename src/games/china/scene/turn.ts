// The controls that serve whoever has the turn.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { View } from "../rules/types";
import type { Intent, Stage, Target } from "./types";

/** The person who may click, if it is a person's turn. */
export function moverOf({ seats }: Stage, { phase, current }: View): Seat | undefined {
  return phase === "final" || phase === "over" || at(seats, current).bot ? undefined : current;
}

/** With no seat the control is idle. It then answers no decision, so it need not be drawn again at each move. */
export function intentFor(seat: Seat | undefined, target: Target): Intent {
  return seat === undefined
    ? { kind: "point", target: { kind: "idle", target } }
    : { kind: "consult", seat, target };
}
