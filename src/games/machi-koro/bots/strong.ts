// This bot lets a trained network pick its purchases. Its other choices go by what they pay.
import { type Advice, best, type Picker, pickerOf, spend, type Turn } from "tablewright";
import type { Reason } from "../../machi-koro-common/bots/reasons";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import type { MachiKoro, Move } from "../rules";
import { canRollSeveral } from "../rules/city";
import { LANDMARK } from "../rules/landmarks";
import type { View } from "../rules/state";
import { isRolling } from "../rules/turn";
import { buying } from "./buying";
import { greedy } from "./greedy";
import { network } from "./network";
import { unbuiltIn, worthOfActivating } from "./prospects";
import { rolling } from "./rolling";

const MOVE_COST = 900;
const NETWORK_COST = 25000;
const MOST_INVESTED = 8;
/** Convention Center is given up only for a card that pays this much. */
const LEAST_ACTIVATED = 8;

/** The bot uses Convention Center or invests before it buys, but never invests a coin that a landmark needs. */
function beforeBuying(view: View, moves: readonly Move[]): Move | undefined {
  const city = rollerOf(view);
  const yieldOf = (move: Move): number =>
    move.move === "activate" && !move.closed ? worthOfActivating(view, move.card) : 0;
  const convention = best(
    moves.filter(({ move }) => move === "activate"),
    (move) => {
      spend(MOVE_COST);
      return yieldOf(move);
    },
  );
  if (convention !== undefined && yieldOf(convention) >= LEAST_ACTIVATED) return convention;
  const isNeeded =
    view.turn.phase === "buy" && unbuiltIn(view, city).some((id) => LANDMARK[id].cost === city.coins);
  const invests = !isNeeded && city.invested < MOST_INVESTED && canRollSeveral(city);
  return invests ? moves.find(({ move }) => move === "invest") : undefined;
}

export function adviseBy(turn: Turn<MachiKoro>, pick: Picker): Advice<Move, Reason> {
  const { moves } = turn;
  const view = turn.view();
  const { phase } = view.turn;
  if (moves.length === 1 || phase === "choose") return { move: greedy(turn) };
  if (isRolling(view.turn)) return { move: rolling(view, moves), reason: { key: "betterRoll" } };
  const first = beforeBuying(view, moves);
  if (first !== undefined || phase === "invest") return { move: first ?? { move: "pass" } };
  return buying(view, moves, pick);
}

let trained: Picker | undefined;

export function advise(turn: Turn<MachiKoro>): Advice<Move, Reason> {
  // The network is made on first use, so that it does not slow the table's load.
  if (trained === undefined) spend(NETWORK_COST);
  trained ??= pickerOf(network());
  return adviseBy(turn, trained);
}
