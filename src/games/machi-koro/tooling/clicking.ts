// How a test finds the clicks that make a move.

import type { Clicking } from "tablewright/tooling";
import type { Move } from "../rules";
import { CARD } from "../rules/cards";
import type { CopyKind, Draft, MachiKoroTable } from "../ui/types";

/** The draft that a move's clicks build up. */
function stepsOf(move: Move): Omit<Draft, "using"> {
  const copy = (closed: boolean): CopyKind => (closed ? "closed" : "open");
  if (move.move === "give") return { card: move.card, copy: move.waiting ? "waiting" : copy(move.closed) };
  if (move.move === "trade")
    return { card: move.give, copy: copy(move.giveClosed), target: move.target, take: move.take };
  return move.move === "activate" ? { card: move.card } : {};
}

function leadsTo({ using, ...sofar }: Draft, move: Move): boolean {
  const steps: Record<string, unknown> = stepsOf(move);
  return (
    CARD[using].effect.kind === move.move &&
    Object.entries<unknown>(sofar).every(([key, value]) => value === undefined || value === steps[key])
  );
}

export const clicking: Clicking<MachiKoroTable> = { leadsTo };
