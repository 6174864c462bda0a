// How a test finds the clicks that make a move.

import { isDeepStrictEqual } from "node:util";
import { without } from "tablewright";
import type { Clicking } from "tablewright/tooling";
import type { Move } from "../rules";
import type { Choice } from "../rules/state";
import type { MacaoTable } from "../ui/types";

const LISTS = ["pay", "keep", "colours", "choices"] as const;

type Lists = Partial<Record<(typeof LISTS)[number], Choice[]>>;

function isPartOf(part: readonly Choice[], whole: readonly Choice[]): boolean {
  return part.reduce(without, whole).length === whole.length - part.length;
}

function subjectOf(move: Move): object {
  return Object.entries(move)
    .filter(([key]) => !["adjust", "forgo", ...LISTS].includes(key))
    .sort();
}

function leadsTo(draft: Move, move: Move): boolean {
  if (!isDeepStrictEqual(subjectOf(draft), subjectOf(move))) return false;
  if (draft.move === "startCubes" && move.move === "startCubes")
    return draft.colours.every((colour, slot) => colour === move.colours[slot]);
  if (draft.move === "chooseDice" && move.move === "chooseDice" && draft.adjust !== undefined)
    if (!isDeepStrictEqual(draft.adjust, move.adjust)) return false;
  return LISTS.every((list) => isPartOf((draft as Lists)[list] ?? [], (move as Lists)[list] ?? []));
}

export const clicking: Clicking<MacaoTable> = {
  leadsTo,
  progress: (draft) =>
    LISTS.flatMap((list) => (draft as Lists)[list] ?? []).length +
    (draft.move === "chooseDice" && draft.adjust !== undefined ? 1 : 0),
};
