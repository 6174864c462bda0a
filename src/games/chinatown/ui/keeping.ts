// Choosing lots. Two cards always go back, however many are kept, so those are the ones to pick.
import { ascending, at } from "tablewright";
import { givingBack } from "../messages/lots";
import { numbers } from "../messages/things";
import { keepAllBut, keepCount, waysToReturn } from "../rules/keep-moves";
import type { Lot } from "../rules/map";
import type { GestureResult, SeatView } from "./types";

interface Choice {
  dealt: readonly Lot[];
  returned: readonly Lot[];
  /** How many more must go back. */
  missing: number;
}

/** The choice that is being made, or else the one that was sent. */
export function choiceAt({ seat, view, draft }: SeatView): Choice {
  const { dealt = [], kept } = at(view.players, seat);
  const returned =
    draft?.kind === "keep"
      ? draft.returned.filter((lot) => dealt.includes(lot))
      : dealt.filter((lot) => kept?.includes(lot) === false);
  return { dealt, returned, missing: dealt.length - keepCount(view, dealt) - returned.length };
}

/** Picks or unpicks a card. Picking one too many unpicks the oldest pick. */
export function toggle(seatView: SeatView, lot: Lot): GestureResult {
  const { dealt, returned: before, missing } = choiceAt(seatView);
  if (!dealt.includes(lot)) return seatView.text.refused.notDealt({ lot });
  const returned = before.includes(lot)
    ? before.filter((each) => each !== lot)
    : before.concat([lot]).slice(missing > 0 ? 0 : 1);
  const note = givingBack(seatView.text, ascending(returned), missing + before.length - returned.length);
  return { kind: "step", seat: seatView.seat, draft: { kind: "keep", returned }, note };
}

/** Keeps all but the picked cards. If the picks are incomplete it lists every choice, so the panel is optional. */
export function keep(seatView: SeatView): GestureResult {
  const { seat, view, draft } = seatView;
  const { dealt, returned, missing } = choiceAt(seatView);
  if (draft?.kind === "keep" && missing === 0)
    return { kind: "move", seat, move: keepAllBut(dealt, returned) };
  const answers = waysToReturn(view, dealt)
    .reverse()
    .map((back) => {
      const move = keepAllBut(dealt, back);
      const label = seatView.text.keep.answer({
        kept: numbers(seatView.text, move.lots),
        returned: numbers(seatView.text, back),
      });
      return { label, intent: { kind: "move", seat, move } as const };
    });
  return { question: seatView.text.keep.question, answers };
}
