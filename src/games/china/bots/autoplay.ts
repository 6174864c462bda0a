// The moves that the table makes for a person.

import { at, type Seat } from "tablewright";
import { china, type Move } from "../rules";
import { isLastRound } from "../rules/cards";
import { regionOf } from "../rules/map";
import type { State } from "../rules/state";

/** Gives the move that the host may make for a player who is away. */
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

/** Gives the move that quick play makes. It is never Done, which would reveal that a hand cannot pay. */
export function forced(state: State, seat: Seat): Move | undefined {
  const [move, other] = state.phase === "first" ? china.moves(state, seat) : [];
  return other === undefined ? move : undefined;
}

/** A beginner places whenever they can. */
export function easyMoves(moves: readonly Move[]): Move[] {
  return moves.filter(({ move }) => move !== "exchange" && move !== "pass" && move !== "done");
}
