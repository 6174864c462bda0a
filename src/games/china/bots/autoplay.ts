// The moves that the table makes for a person.

import { at, type Seat } from "tablewright";
import { china, type Move } from "../rules";
import { isLastRound } from "../rules/cards";
import { regionOf } from "../rules/map";
import type { State } from "../rules/state";

/** What the host may do for a player who is away. */
export function absentMove(state: State, seat: Seat): Move | undefined {
  const { phase, region = "" } = state;
  if (seat !== state.current) return undefined;
  if (phase === "opening") return { move: "placeHouse", space: at(regionOf(region).spaces, 0) };
  if (phase === "second") return { move: "done" };
  if (phase === "draw") return { move: "drawDeck" };
  if (phase !== "first") return undefined;
  return isLastRound(state)
    ? { move: "pass" }
    : { move: "exchange", card: at(at(state.players, seat).hand, 0) };
}

/** What quick play does. It never says Done, which would show that a hand cannot pay. */
export function forced(state: State, seat: Seat): Move | undefined {
  const [move, other] = state.phase === "first" ? china.moves(state, seat) : [];
  return other === undefined ? move : undefined;
}
