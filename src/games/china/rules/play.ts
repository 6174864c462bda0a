// What the move records of this game share.

import type * as tablewright from "tablewright";
import { movesOf, type RefusalOf, type Seat } from "tablewright";
import type { Messages } from "../messages";
import type { Open, State, View } from "./state";

export type Play = tablewright.Play<State, Messages>;
export type Verdict = RefusalOf<Messages> | undefined;

export const move = movesOf<State, Messages, View>();

/** A `when` for the moves of a player's own turn. */
export function onTurn({ phase, current }: Open, seat: Seat): Verdict {
  if (phase === "over") return { key: "over" };
  if (phase === "final") return { key: "scoring" };
  return seat === current ? undefined : { key: "notYourTurn", player: current };
}

/** Gives a refusal that says what the player must do in the current phase instead. */
export function dueInstead({ phase, region }: Open): Verdict {
  if (phase === "first") return { key: "placeFirst" };
  if (region === undefined) return { key: "drawDue" };
  return { key: phase === "opening" ? "firstHouseDue" : "placeOrDone", region };
}

/** A `when` for the moves of one phase of a turn. */
export function inPhase(phase: State["phase"]): (view: View, seat: Seat) => Verdict {
  return (view, seat) => onTurn(view, seat) ?? (view.phase === phase ? undefined : dueInstead(view));
}
