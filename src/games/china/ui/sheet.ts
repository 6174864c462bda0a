// The score sheet. It covers the aid, fills up during the final scoring, and is sorted by rank at the end.
import { at, drawScoreSheet, seatNamesOf, STYLE } from "tablewright";
import { ranking } from "../rules";
import { totalOf } from "../rules/scoring";
import type { View } from "../rules/state";
import { CATEGORIES, type Category, stepAt } from "../rules/steps";
import { AID, REMATCH } from "./layout";
import { NIGHT } from "./scenery";
import type { PublicView, Ui } from "./types";

/** Tells whether the scoring has reached a category. Houses score throughout the game. */
function hasBegun({ step }: View, category: Category): boolean {
  return CATEGORIES.indexOf(category) <= CATEGORIES.indexOf(stepAt(step - 1)?.category ?? "houses");
}

export function sheetInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  if (view?.phase !== "final" && view?.phase !== "over") return [];
  const totals = view.players.map((player) => totalOf(player)).join();
  return [seatNamesOf(publicView), view.phase === "over", stepAt(view.step - 1)?.category ?? false, totals];
}

export function drawSheet(ui: Ui): void {
  const { sheet, table } = ui.text;
  const { view } = ui;
  if (view.phase !== "final" && view.phase !== "over") return;
  const columns = CATEGORIES.filter((category) => category !== "tiles" || view.options.bonusTiles);
  if (view.phase === "over")
    ui.button("rematch", REMATCH, table.buttons.rematch, STYLE.main, { kind: "rematch" });
  drawScoreSheet(ui, {
    box: AID,
    color: NIGHT,
    columns: columns.map((category) => sheet[category]),
    ranking: () => ranking(view),
    pointsIn: (seat, column) => {
      const category = at(columns, column);
      return hasBegun(view, category) ? at(view.players, seat).points[category] : undefined;
    },
    totalOf: (seat) => totalOf(at(view.players, seat)),
  });
}
