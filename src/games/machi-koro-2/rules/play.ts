// What the move records of this game share.
import type * as tablewright from "tablewright";
import { movesOf, type RefusalOf, type Seat } from "tablewright";
import type { Messages } from "../messages";
import type { Phase, State, View } from "./state";

export type Play = tablewright.Play<State, Messages>;
export type Verdict = RefusalOf<Messages> | undefined;

export const move = movesOf<State, Messages, View>();

/** A `when` for the moves that the roller makes in one or two phases. */
export function inPhase(wanted: Phase, alsoWanted?: Phase): (view: View, seat: Seat) => Verdict {
  return ({ turn }, seat) => {
    if (turn.phase === "over") return { key: "over" };
    if (seat !== turn.roller) return { key: "notYourTurn", player: turn.roller };
    return turn.phase === wanted || turn.phase === alsoWanted
      ? undefined
      : { key: "wrongPhase", phase: turn.phase };
  };
}
