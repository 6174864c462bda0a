// Everyone's income by business, on the left panel. It is hidden when the offers need that panel too.
import { at, GOLD, inside, PAPER, type Seat, type SeatNames, seatNamesOf, tintOf } from "tablewright";
import { money } from "../messages/money";
import { breakdown } from "../messages/things";
import { estateOf } from "../rules/groups";
import type { View } from "../rules/state";
import { LEFT_PANEL } from "./layout";
import { NEAR_SLOTS } from "./recap";
import type { PublicView, Ui } from "./types";

const WIDTH = LEFT_PANEL.width - 1;
const BLOCK_DEPTH = 4.6;
const LINE_DEPTH = 0.8;
const ITEMS_IN_A_LINE = 3;
const BLOCK_COST = 5000;

function shownIn({ view, recap }: PublicView): View | undefined {
  return view?.phase === "trade" && recap.slots.length > NEAR_SLOTS ? undefined : view;
}

export function ledgerInputs(publicView: PublicView): unknown[] {
  const view = shownIn(publicView);
  return view === undefined ? [] : [seatNamesOf(publicView), view.board];
}

function drawBlock(ui: Ui, seatNames: SeatNames, seat: Seat): void {
  const { ledger } = ui.text;
  const { income, groups } = estateOf(ui.view.board, seat);
  const top = 1.6 + seat * BLOCK_DEPTH;
  const total = ledger.total({ name: at(ui.names, seat), amount: money(ui.text, income) });
  ui.label(inside(LEFT_PANEL, 0.5, top, WIDTH, 1.2), total, 0.85, tintOf(seatNames, seat));
  const items = breakdown(ui.text, groups);
  for (let line = 0; line * ITEMS_IN_A_LINE < items.length; line++) {
    const text = items.slice(line * ITEMS_IN_A_LINE, (line + 1) * ITEMS_IN_A_LINE).join(ledger.separator);
    ui.label(inside(LEFT_PANEL, 0.5, top + 1.2 + line * LINE_DEPTH, WIDTH, LINE_DEPTH), text, 0.56, PAPER);
  }
}

export function drawLedger(ui: Ui): void {
  if (shownIn(ui) === undefined) return;
  const seatNames = seatNamesOf(ui);
  ui.label(inside(LEFT_PANEL, 0.5, 0.45, WIDTH, 1.1), ui.text.ledger.title, 0.7, GOLD);
  ui.seats.forEach((_info, seat) => ui.step(() => drawBlock(ui, seatNames, seat), BLOCK_COST));
}
