// What the Easy bot picks from.
import type { Turn } from "tablewright";
import type { Chinatown, Move } from "../rules";
import { offerWith } from "../rules/offers";

/** A beginner builds all that they can, has one offer open at a time, and never takes anything back. */
export function easyMoves(moves: readonly Move[], turn: Turn<Chinatown>): Move[] {
  const placings = moves.filter(({ move }) => move === "place");
  if (placings.length > 0) return placings;
  const view = turn.view();
  const hasOffer = view.offers.some(({ proposer }) => proposer === turn.seat);
  return moves.filter((move) => {
    if (move.move === "cancel") return offerWith(view, move.offer)?.proposer !== turn.seat;
    if (move.move === "propose") return !hasOffer;
    return move.move !== "take-back" && (move.move !== "ready" || move.ready);
  });
}
