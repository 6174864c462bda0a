// What the Easy bot picks from.
import { at, most, type Turn } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import type { MachiKoro2, Move } from "../rules";
import { CARD, countIcon } from "../rules/cards";
import type { View } from "../rules/state";
import { economyOf } from "./economy";

/** A beginner rolls dice that can pay, builds whenever they can, and else buys something. */
export function easyMoves(moves: readonly Move[], turn: Turn<MachiKoro2>): Move[] {
  const view = turn.view();
  const { phase, roller } = view.turn;
  if (phase === "roll") {
    const { own } = economyOf(view, roller);
    return moves.filter((move) => move.move === "roll" && at(own, move.dice - 1) >= most(own) / 2);
  }
  if (phase === "trade") return [{ move: "skip" }];
  const building = moves.filter(({ move }) => move === "build");
  const isSaving = rollerOf(view).coins >= SAVES_FROM;
  return building.length > 0
    ? building
    : moves.filter((move) => (move.move === "buy" ? canPay(view, move.card) : isSaving));
}

/** With this many coins, a beginner sometimes passes to save for a landmark. */
const SAVES_FROM = 8;

/** A beginner avoids a card that counts what they do not have. */
function canPay(view: View, id: CardId): boolean {
  const { effect } = CARD[id];
  return (
    effect.kind !== "income" || effect.per === undefined || countIcon(rollerOf(view), effect.per.icon) > 0
  );
}
