// The final count, which covers the market.
import {
  at,
  BOARD_TOP,
  GOLD,
  inside,
  PAPER,
  range,
  rowIn,
  seatNamesOf,
  slab,
  STYLE,
  tintOf,
} from "tablewright";
import { money } from "../messages/money";
import { ranking } from "../rules";
import { shopCount } from "../rules/round";
import { MARKET } from "./layout";
import { NIGHT } from "./town";
import type { PublicView, Ui } from "./types";

const RANKING_COST = 6000;
const SHEET = inside(MARKET, 0.2, 0.2, MARKET.width - 0.4, MARKET.depth - 0.4);

export function endingInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  return view?.phase === "over" ? [seatNamesOf(publicView), view.board] : [];
}

export function drawEnding(ui: Ui): void {
  const { view, text } = ui;
  if (view.phase !== "over") return;
  ui.piece(slab("ending", SHEET, BOARD_TOP / 2, NIGHT, BOARD_TOP));
  ui.label(inside(SHEET, 0, 0.3, SHEET.width, 2.2), text.ending.title, 1.4, GOLD);
  ui.button("rematch", inside(SHEET, 10, 23, 11.2, 2.4), text.table.buttons.rematch, STYLE.main, {
    kind: "rematch",
  });
  let places: number[] = [];
  ui.step(() => (places = ranking(view) ?? []), RANKING_COST);
  ui.each(range(view.players.length), (seat) => {
    const place = at(places, seat);
    const top = 2.9 + 3.3 * rowIn(places, seat);
    const amount = money(text, at(view.players, seat).cash ?? 0);
    const wealth = text.ending.wealth({ amount, tiles: shopCount(view.board, seat) });
    const standing = text.ending.standing({ place, name: at(ui.names, seat) });
    ui.label(inside(SHEET, 0, top, SHEET.width, 1.7), standing, 1.3, tintOf(seatNamesOf(ui), seat));
    ui.label(inside(SHEET, 0, top + 1.7, SHEET.width, 1.3), wealth, 0.98, place === 1 ? GOLD : PAPER);
  });
}
