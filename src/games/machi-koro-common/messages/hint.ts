// A hint: what the strong bot would do, and why.
import { type Advice, advised, at, type HintView, moveName, type Seat } from "tablewright";
import type { Reason } from "../bots/reasons";
import type { TownTable } from "../ui/edition";
import type { CommonText } from "./text";

/** A gain in income below this is too small to give as a reason. */
const LEAST_INCOME = 0.05;

function because({ reasons }: CommonText, reason: Reason): string | undefined {
  if (reason.key === "airport") return reasons.airport(reason);
  if (reason.key !== "income") return reasons[reason.key];
  if (reason.coins < LEAST_INCOME) return undefined;
  const tenths = Math.floor(10 * reason.coins + 0.5);
  return reasons.income({ whole: Math.floor(tenths / 10), tenths: tenths % 10 });
}

export function hint<T extends TownTable>(
  { move, reason }: Advice<T["move"], Reason>,
  seen: HintView<T>,
): string {
  const { text, names } = seen;
  const named = moveName(seen, move);
  const { target } = move as { target?: Seat };
  return advised(
    text.table,
    target === undefined ? named : text.moves.aimed({ move: named, name: at(names, target) }),
    reason === undefined ? undefined : because(text, reason),
  );
}
