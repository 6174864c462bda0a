// The right panel: the round, its row of cards and its tribute.
import { drawHelp, GOLD, intentFor, loose, PAPER, seatNamesOf, shortName, STYLE, write } from "tablewright";
import type { Move } from "../rules";
import { markerFrom } from "./drafts";
import { REMATCH, RIGHT_PANEL, ROUND, ROW_HELP, rowPlace } from "./layout";
import { CARD_COST, cardPiece, moverIn } from "./parts";
import type { PublicView, Target, Ui } from "./types";

const CLOSE = 0.5;

export function roundInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  return view === undefined
    ? []
    : [seatNamesOf(publicView), view.tribute, view.wallOrder, view.phase === "over"];
}

export function drawRound(ui: Ui): void {
  const { round, table, join } = ui.text;
  const { view } = ui;
  const names = view.wallOrder.map((seat) => shortName(seatNamesOf(ui), seat));
  write(ui, ROUND, 0.3, view.round === 0 ? round.opening : round.title(view), 1.1, GOLD);
  write(ui, RIGHT_PANEL, 27.6, round.order({ names: join.commas(names) }), 0.72, PAPER);
  if (view.phase === "over")
    ui.button("rematch", REMATCH, table.buttons.rematch, STYLE.main, { kind: "rematch" });
  else if (view.round > 0) write(ui, ROUND, 18.75, round.tribute(view.tribute), 0.75, PAPER);
}

function drafterIn(publicView: PublicView): number | undefined {
  return moverIn(publicView, "draft") ?? moverIn(publicView, "openingDraft");
}

export function rowInputs(publicView: PublicView): unknown[] {
  return publicView.view === undefined ? [] : [publicView.view.row, drafterIn(publicView) ?? false];
}

export function drawRow(ui: Ui): void {
  const { view } = ui;
  const seat = drafterIn(ui);
  ui.eachCosting(2 * CARD_COST, view.row, (card, index) => {
    const place = rowPlace(index);
    const move: Move = { move: "takeCard", card };
    const intent = intentFor<Target>(seat, { kind: "begin", move });
    const isPunished = seat !== undefined && markerFrom(view, seat, move) !== undefined;
    const style = seat === undefined ? STYLE.quiet : isPunished ? STYLE.stop : STYLE.main;
    ui.piece(loose(cardPiece(ui.text, card, "row", place.card)));
    ui.button(card, place.strip, ui.text.buttons.take, style, intent);
  });
}

function topicOf({ view }: PublicView): "rose" | "actions" | "scoring" | undefined {
  if (view === undefined || view.row.length > 0) return undefined;
  if (view.phase === "scoring" || view.phase === "over") return "scoring";
  return view.phase === "actions" || (view.phase === "reveal" && view.round > 0) ? "actions" : "rose";
}

export function helpInputs(publicView: PublicView): unknown[] {
  return [topicOf(publicView) ?? false];
}

/** The help takes the row's place while there are no cards in it. */
export function drawRoundHelp(ui: Ui): void {
  const topic = topicOf(ui);
  if (topic !== undefined) drawHelp(ui, ROW_HELP, ui.text.help[topic], CLOSE);
}
