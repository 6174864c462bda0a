// To the right of the map: the round, its tribute and its row of cards.
import {
  BOARD_TOP,
  firstFitting,
  GOLD,
  inside,
  intentFor,
  LIGHT,
  loose,
  PAPER,
  slab,
  STYLE,
} from "tablewright";
import { ROSE_SLOTS } from "../data/types";
import type { Move } from "../rules";
import { maxDieIn } from "../rules/dice";
import { markerFrom } from "./drafts";
import { ACTIONS_AID, REMATCH, ROUND_TITLE, rowPlace, TRIBUTE_LINE } from "./layout";
import { CARD_COST, cardPiece, moverIn, WARNING } from "./parts";
import { NIGHT } from "./scenery";
import type { PublicView, Target, Ui } from "./types";

const MAT = 0.04;
/** The button leaves the far end of its card free, so that the card can still be picked up. */
const HANDLE = 1.4;

export function roundInputs({ view }: PublicView): unknown[] {
  return view === undefined ? [] : [view.round, view.tribute, view.phase === "over"];
}

export function drawRound(ui: Ui): void {
  const { round, table } = ui.text;
  const { view } = ui;
  if (view.round === 0) {
    ui.label(ROUND_TITLE, round.opening, 1.15, GOLD);
    return;
  }
  const [title, limit] = [round.title(view), maxDieIn(view.round)];
  const limited = limit === ROSE_SLOTS ? title : round.limit({ round: view.round, limit });
  ui.label(ROUND_TITLE, firstFitting(ROUND_TITLE, 0.98, limited, title), 1.15, GOLD);
  if (view.phase === "over")
    ui.button("rematch", REMATCH, table.buttons.rematch, STYLE.main, { kind: "rematch" });
  else ui.label(TRIBUTE_LINE, round.tribute(view.tribute), 0.87, PAPER);
}

function drafterIn(publicView: PublicView): number | undefined {
  return moverIn(publicView, "draft") ?? moverIn(publicView, "openingDraft");
}

export function rowInputs(publicView: PublicView): unknown[] {
  return publicView.view === undefined ? [] : [publicView.view.row, drafterIn(publicView) ?? false];
}

/** Each card is a button. It is lit for the player who is to take one, in red if that brings a punish marker. */
export function drawRow(ui: Ui): void {
  const { view } = ui;
  const seat = drafterIn(ui);
  if (view.row.length > 0) ui.piece(slab("row", ACTIONS_AID, MAT, NIGHT, BOARD_TOP));
  ui.eachCosting(2 * CARD_COST, view.row, (card, index) => {
    const box = rowPlace(index);
    const move: Move = { move: "takeCard", card };
    const border =
      seat === undefined ? undefined : markerFrom(view, seat, move) === undefined ? LIGHT.usable : WARNING;
    const piece = loose(cardPiece(ui.text, card, box, border));
    piece.lift += MAT;
    ui.piece(piece);
    const words = { label: "", tooltip: `${piece.name}\n${piece.tooltip}\n${ui.text.buttons.take}` };
    ui.button(
      card,
      inside(box, 0, HANDLE, box.width, box.depth - HANDLE),
      words,
      STYLE.clear,
      intentFor<Target>(seat, { kind: "begin", move }),
    );
  });
}
