// The panel that lists who paid whom on the last roll.
import { at, GOLD, inside, MIST, PAPER, scenery } from "tablewright";
import { nameOf } from "../messages";
import { PANEL_APPEARANCE } from "./appearances";
import { LEDGER_PANEL } from "./layout";
import type { Payment } from "./recap";
import type { LobbyUi } from "./types";

const MAX_LINES = 9;
const LINE_DEPTH = 1;
const WIDTH = LEDGER_PANEL.width - 1;

function lineOf(ui: LobbyUi, { source, from, to, coins }: Payment): string {
  const { ledger } = ui.text;
  const card = nameOf(source, ui);
  if (from === undefined) return ledger.gets({ card, name: at(ui.names, to ?? 0), coins });
  const name = at(ui.names, from);
  return to === undefined
    ? ledger.paysBank({ card, name, coins })
    : ledger.pays({ card, name, owner: at(ui.names, to), coins });
}

function titleOf({ view, recap, text: { ledger } }: LobbyUi): string {
  if (view === undefined) return ledger.primerTitle;
  return recap.total === 0 ? ledger.title : ledger.titleOfRoll({ total: recap.total });
}

function linesOf(ui: LobbyUi): string[] {
  const { view, recap } = ui;
  if (view === undefined) return ui.text.ledger.primer;
  if (recap.total === 0) return [ui.text.ledger.notAccepted];
  if (recap.payments.length === 0) return [ui.text.ledger.nothing];
  if (recap.payments.length <= MAX_LINES) return recap.payments.map((payment) => lineOf(ui, payment));
  const lines = recap.payments.slice(0, MAX_LINES - 1).map((payment) => lineOf(ui, payment));
  return lines.concat([ui.text.ledger.more({ count: recap.payments.length - lines.length })]);
}

export function drawLedger(ui: LobbyUi): void {
  const { view, recap } = ui;
  ui.piece(scenery("ledger", PANEL_APPEARANCE, LEDGER_PANEL, 0));
  ui.label(inside(LEDGER_PANEL, 0.5, 0.25, WIDTH, 1.25), titleOf(ui), 0.85, GOLD);
  ui.each(linesOf(ui), (line, index) => {
    const box = inside(LEDGER_PANEL, 0.5, 1.7 + index * LINE_DEPTH, WIDTH, LINE_DEPTH);
    ui.label(box, line, 0.72, view === undefined || recap.payments.length > 0 ? PAPER : MIST);
  });
}
