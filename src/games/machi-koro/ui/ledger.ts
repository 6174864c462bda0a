// The panel that lists who paid whom on the last roll.
import { at, GOLD, inside, MIST, PAPER, scenery } from "tablewright";
import { nameOf } from "../messages";
import { PANEL_APPEARANCE } from "./appearances";
import { LEDGER_PANEL } from "./layout";
import type { Payment } from "./recap";
import type { LobbyUi, PublicView } from "./types";

const MAX_LINES = 9;
const LINE_DEPTH = 1;
const WIDTH = LEDGER_PANEL.width - 1;

function lineOf(publicView: PublicView, { source, from, to, coins }: Payment): string {
  const { seats } = publicView;
  const { ledger } = publicView.text;
  const card = nameOf(source, publicView);
  if (from === undefined) return ledger.gets({ card, name: at(seats, to ?? 0).name, coins });
  const { name } = at(seats, from);
  return to === undefined
    ? ledger.paysBank({ card, name, coins })
    : ledger.pays({ card, name, owner: at(seats, to).name, coins });
}

function titleOf(publicView: PublicView): string {
  const { ledger } = publicView.text;
  const { view, recap } = publicView;
  if (view === undefined) return ledger.primerTitle;
  return recap.total === 0 ? ledger.title : ledger.titleOfRoll({ total: recap.total });
}

function linesOf(publicView: PublicView): string[] {
  const { view, recap } = publicView;
  if (view === undefined) return publicView.text.ledger.primer;
  if (recap.total === 0) return [publicView.text.ledger.notAccepted];
  if (recap.payments.length === 0) return [publicView.text.ledger.nothing];
  const shown = recap.payments.length > MAX_LINES ? recap.payments.slice(0, MAX_LINES - 1) : recap.payments;
  const lines = shown.map((payment) => lineOf(publicView, payment));
  return shown === recap.payments
    ? lines
    : lines.concat([publicView.text.ledger.more({ count: recap.payments.length - shown.length })]);
}

export function drawLedger(ui: LobbyUi): void {
  const { view, recap } = ui;
  const title = titleOf(ui);
  ui.piece(scenery("ledger", PANEL_APPEARANCE, LEDGER_PANEL, 0));
  ui.label(inside(LEDGER_PANEL, 0.5, 0.25, WIDTH, 1.25), title, 0.85, GOLD);
  ui.each(linesOf(ui), (line, index) => {
    const box = inside(LEDGER_PANEL, 0.5, 1.7 + index * LINE_DEPTH, WIDTH, LINE_DEPTH);
    ui.label(box, line, 0.72, view === undefined || recap.payments.length > 0 ? PAPER : MIST);
  });
}
