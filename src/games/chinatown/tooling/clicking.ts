// How a test finds the clicks that make a move.

import { isDeepStrictEqual } from "node:util";
import type { Clicking } from "tablewright/tooling";
import type { Move } from "../rules";
import type { Transfer } from "../rules/packed";
import type { ChinatownTable, Draft, OfferDraft } from "../ui/types";

function sizeOf(transfer: Transfer): number {
  return transfer.kind === "lot" ? 1 : transfer.kind === "tile" ? transfer.count : transfer.amount;
}

function thingOf(transfer: Transfer): unknown[] {
  return [
    transfer.from,
    transfer.kind === "lot" ? transfer.lot : transfer.kind === "tile" ? transfer.business : "cash",
  ];
}

/** Transfers are put in one after another: first the thing, then all of it, then its receiver. */
function offerProgress(
  { transfers, replaces }: OfferDraft,
  move: Extract<Move, { move: "propose" }>,
): number | undefined {
  const done = transfers.slice(0, -1);
  const [last, wanted] = [transfers.at(-1), move.transfers[done.length]];
  if (replaces !== move.replaces || !isDeepStrictEqual(done, move.transfers.slice(0, done.length)))
    return undefined;
  if (last === undefined) return 0;
  if (
    wanted === undefined ||
    !isDeepStrictEqual(thingOf(last), thingOf(wanted)) ||
    sizeOf(last) > sizeOf(wanted)
  )
    return undefined;
  return 2 * done.length + sizeOf(last) / sizeOf(wanted) + (last.to === wanted.to ? 0.5 : 0);
}

/** Returns undefined if the draft cannot lead to the move. */
function progressOf(draft: Draft, move: Move): number | undefined {
  if (draft.kind === "offer") return move.move === "propose" ? offerProgress(draft, move) : undefined;
  if (draft.kind === "build")
    return move.move === "place" && move.business === draft.business ? 1 : undefined;
  if (move.move !== "keep") return undefined;
  return draft.returned.reduce((score, lot) => score + (move.lots.includes(lot) ? -1 : 2), 0);
}

export const clicking: Clicking<ChinatownTable> = {
  leadsTo: (draft, move) => progressOf(draft, move) !== undefined,
  progress: (draft, move) => progressOf(draft, move) ?? 0,
};
