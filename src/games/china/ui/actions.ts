// The buttons of the player whose turn it is. They lie under the cards.
import { at, type ButtonStyle, type ButtonWords, intentFor, STYLE } from "tablewright";
import { isLastRound } from "../rules/cards";
import { ACTIONS } from "./layout";
import { moverOf } from "./turn";
import type { Intent, Ui } from "./types";

export function drawActions(ui: Ui): void {
  const { view } = ui;
  const seat = moverOf(ui, view);
  if (seat === undefined) return;
  const { phase } = view;
  const { buttons } = ui.text;
  const add = (key: string, row: number, text: ButtonWords, style: ButtonStyle, intent: Intent): void => {
    ui.button(key, at(ACTIONS, row), text, style, intent).size = 1.05;
  };

  if (phase === "first") {
    const kind = isLastRound(view) ? "pass" : "exchange";
    add(kind, 0, buttons[kind], STYLE.plain, intentFor(seat, { kind }));
  }
  if ((phase === "first" || phase === "second") && at(view.players, seat).supply.fortification > 0) {
    const style = ui.drafts[seat] === undefined ? STYLE.plain : STYLE.go;
    add("fortify", 1, buttons.fortify, style, intentFor(seat, { kind: "fortify" }));
  }
  if (phase === "second") add("done", 2, buttons.done, STYLE.main, intentFor(seat, { kind: "done" }));
  if (at(ui.seats, seat).away)
    add("move_on", 3, ui.text.table.buttons.moveOn, STYLE.stop, { kind: "moveOn", absent: seat });
}
