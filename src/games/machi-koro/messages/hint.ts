// A hint: what the strong bot would do, and why.
import { type Advice, advised, at, type HintView, moveName } from "tablewright";
import type { Reason } from "../bots/reasons";
import type { Move } from "../rules";
import { AIRPORT_COINS } from "../rules/landmarks";
import type { MachiKoroTable } from "../ui/types";
import type { GameText } from ".";

/** A gain in income below this is too small to give as a reason. */
const LEAST_INCOME = 0.05;

function because({ reasons }: GameText, reason: Reason): string | undefined {
  if (reason.key === "airport") return reasons.airport({ coins: AIRPORT_COINS });
  if (reason.key !== "income") return reasons[reason.key];
  if (reason.coins < LEAST_INCOME) return undefined;
  const tenths = Math.floor(10 * reason.coins + 0.5);
  return reasons.income({ whole: Math.floor(tenths / 10), tenths: tenths % 10 });
}

export function hint({ move, reason }: Advice<Move, Reason>, seen: HintView<MachiKoroTable>): string {
  const { text, names } = seen;
  const named = moveName(seen, move);
  return advised(
    text.table,
    "target" in move ? text.moves.aimed({ move: named, name: at(names, move.target) }) : named,
    reason === undefined ? undefined : because(text, reason),
  );
}
