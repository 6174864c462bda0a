// What the move records of this game share.

import type * as tablewright from "tablewright";
import { at, movesOf, type RefusalOf, type Seat } from "tablewright";
import type { Messages } from "../messages";
import type { Phase, State, View } from "./state";

export type Play = tablewright.Play<State, Messages>;
export type Verdict = RefusalOf<Messages> | undefined;

export const move = movesOf<State, Messages, View>();

export function actors({ phase, queue, options }: View): Seat[] {
  return phase === "dice" && options.diceOrder === "simultaneous" ? queue.slice() : queue.slice(0, 1);
}

/** Why a seat cannot make a move of this phase now. */
export function phaseRefusal(view: View, seat: Seat, wanted: Phase): Verdict {
  const { phase, queue } = view;
  if (phase === "over") return { key: "over" };
  if (phase !== wanted) return { key: "notNow", phase };
  if (queue[0] === seat || actors(view).includes(seat)) return undefined;
  return phase === "dice" && !queue.includes(seat)
    ? { key: "hasChosen" }
    : { key: "notYourTurn", player: at(queue, 0) };
}

/** A `when` for the moves of one phase. */
export function inPhase(phase: Phase): (view: View, seat: Seat) => Verdict {
  return (view, seat) => phaseRefusal(view, seat, phase);
}
