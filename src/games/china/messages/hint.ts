// A hint: what the strong bot would do, and why.
import { type Advice, advised, type HintView, moveName } from "tablewright";
import type { Reason } from "../bots/strong";
import type { Move } from "../rules";
import { paid } from "../rules/cards";
import type { ChinaTable } from "../ui/types";

/** A move's name, with the cards that it takes or pays. */
function inFull(seen: HintView<ChinaTable>, move: Move): string {
  const { hints } = seen.text;
  const colour = move.move === "take" ? seen.view.display[move.slot] : undefined;
  if (colour !== undefined) return hints.take({ colour });
  const name = moveName(seen, move);
  return "payment" in move ? hints.paid({ move: name, ...paid(move.payment) }) : name;
}

export function hint({ move, reason }: Advice<Move, Reason>, seen: HintView<ChinaTable>): string {
  const { table, hints } = seen.text;
  return advised(table, inFull(seen, move), reason === undefined ? undefined : hints.reasons[reason]);
}
