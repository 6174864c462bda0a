// What the Easy bot picks from.
import { at, spend, sum, type Turn } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import type { MachiKoro, Move } from "../rules";
import { CARD } from "../rules/cards";
import { LANDMARK } from "../rules/landmarks";
import { isOutOfReach } from "../rules/odds";
import type { View } from "../rules/state";
import { LARGE_LANDMARK, worthOfRolls, worthOfTotal } from "./prospects";

const MOVE_COST = 400;

/** A beginner avoids a card that no roll can trigger, and one that tears down their landmarks. */
function isTempting(view: View, id: CardId): boolean {
  spend(MOVE_COST);
  return CARD[id].effect.kind !== "demolish" && !isOutOfReach(view, CARD[id], rollerOf(view));
}

/** A beginner keeps a roll that pays, builds a large landmark when they can, and else buys something. */
export function easyMoves(moves: readonly Move[], turn: Turn<MachiKoro>): Move[] {
  const view = turn.view();
  const { phase, roller, total } = view.turn;
  if (moves.length === 1) return [];
  if (phase === "roll") {
    const [one, two] = worthOfRolls(view, roller);
    return two > one / 2 ? [] : [at(moves, 0)];
  }
  if (phase === "accept") return worthOfTotal(view, roller, total) > 0 ? [{ move: "accept" }] : [];
  if (phase === "drop")
    return moves.filter(
      (move) => move.move === "drop" && worthOfTotal(view, roller, sum(view.turn.dice) - move.face) > 0,
    );
  if (phase !== "buy") return [];
  const large = moves.filter(
    (move) => move.move === "build" && LANDMARK[move.landmark].cost >= LARGE_LANDMARK,
  );
  const wanted = moves.filter((move) =>
    move.move === "buy" ? isTempting(view, move.card) : move.move === "build" || move.move === "invest",
  );
  return large.length > 0 ? large : wanted.length > 0 ? wanted : [{ move: "pass" }];
}
