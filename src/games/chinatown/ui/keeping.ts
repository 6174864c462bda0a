// Choosing lots: a player clicks the ones to keep.
import { at } from "tablewright";
import { keptSoFar } from "../messages/lots";
import { keepAllBut, keepCount } from "../rules/keep-moves";
import type { Lot } from "../rules/map";
import type { GestureResult, Intent, SeatView } from "./types";

interface Choice {
  dealt: readonly Lot[];
  picked: Lot[];
  /** How many more must be picked. */
  missing: number;
}

/** The choice that is being made, or else the one that was sent. */
export function choiceAt({ seat, view, draft }: SeatView): Choice {
  const { dealt = [], kept = [] } = at(view.players, seat);
  const picked = draft?.kind === "keep" ? keepAllBut(dealt, draft.returned).lots : kept;
  return { dealt, picked, missing: keepCount(view, dealt) - picked.length };
}

function toggled({ seat, text }: SeatView, { dealt, picked, missing }: Choice, lot: Lot): Intent {
  const now = dealt.filter((each) => picked.includes(each) !== (each === lot));
  const note = keptSoFar(text, now, missing + picked.length - now.length);
  return {
    kind: "step",
    seat,
    draft: { kind: "keep", returned: dealt.filter((each) => !now.includes(each)) },
    note,
  };
}

/** Picks a card, or puts a picked one back. */
export function toggle(seatView: SeatView, lot: Lot): GestureResult {
  const choice = choiceAt(seatView);
  const { dealt, picked, missing } = choice;
  if (!dealt.includes(lot)) return seatView.text.refused.notDealt({ lot });
  return missing > 0 || picked.includes(lot) ? toggled(seatView, choice, lot) : seatView.text.keep.full;
}

/** Keeps the picked cards. Until they are the right number it asks for one, so the screen panel is optional. */
export function keep(seatView: SeatView): GestureResult {
  const { seat, draft, text } = seatView;
  const choice = choiceAt(seatView);
  const { dealt, picked, missing } = choice;
  if (draft?.kind === "keep" && missing === 0)
    return { kind: "move", seat, move: { move: "keep", lots: picked } };
  const lots = missing > 0 ? dealt.filter((lot) => !picked.includes(lot)) : picked;
  return {
    question: missing > 0 ? text.keep.question({ missing }) : text.keep.putBack,
    answers: lots.map((lot) => ({ label: text.keep.card({ lot }), intent: toggled(seatView, choice, lot) })),
  };
}
