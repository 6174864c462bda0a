// What the move records of this game share.

import type * as tablewright from "tablewright";
import { movesOf, type RefusalOf, type Seat } from "tablewright";
import type { Messages } from "../messages";
import type { Lot } from "./map";
import type { Phase, Player, State, View } from "./state";

export type Play = tablewright.Play<State, Messages>;
export type Verdict = RefusalOf<Messages> | undefined;

export const move = movesOf<State, Messages, View>();

/** A `when` for the moves of one phase. Everyone acts at once, except while building. */
export function inPhase(wanted: Phase): (view: View, seat: Seat) => Verdict {
  return ({ players, phase, builder }, seat) => {
    if (seat >= players.length) return { key: "noSeat" };
    if (phase !== wanted) return { key: "wrongPhase", phase };
    return phase === "build" && seat !== builder ? { key: "notYourTurn", player: builder } : undefined;
  };
}

export function listedTwice(lots: readonly Lot[]): Verdict {
  const seen: Partial<Record<Lot, boolean>> = {};
  for (const lot of lots) {
    if (seen[lot] === true) return { key: "listedTwice", lot };
    seen[lot] = true;
  }
  return undefined;
}

/** Whether every player but this one has finished. */
export function isLast({ players }: State, seat: Seat, hasFinished: (player: Player) => boolean): boolean {
  return players.every((player, other) => other === seat || hasFinished(player));
}
