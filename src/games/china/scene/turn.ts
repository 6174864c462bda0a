// The turn as everyone sees it, and the controls that serve whoever has it.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Phase, View } from "../rules/types";
import type { Intent, Stage, Target } from "./types";

type Basis = Pick<Stage, "drafts" | "seats">;

/** Done ends the placing for all to see, whether or not a second piece could have been paid for. */
export function shownPhase({ drafts }: Basis, { phase, current }: View): Phase {
  return phase === "second" && drafts[current]?.kind === "done" ? "draw" : phase;
}

/** The person who may click, if it is a person's turn. */
export function moverOf({ seats }: Basis, { phase, current }: View): Seat | undefined {
  return phase === "final" || phase === "over" || at(seats, current).bot ? undefined : current;
}

/** With no seat the control is idle. It then answers no decision, so it need not be drawn again at each move. */
export function intentFor(seat: Seat | undefined, target: Target): Intent {
  return seat === undefined
    ? { kind: "point", target: { kind: "idle", target } }
    : { kind: "consult", seat, target };
}
