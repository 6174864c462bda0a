// The result, with the tally of wins.
import {
  at,
  BOARD_TOP,
  type Box,
  GOLD,
  inside,
  MIST,
  PAPER,
  ranked,
  rowIn,
  seatNamesOf,
  shortName,
  slab,
  tintOf,
} from "tablewright";
import { ranking } from "../rules";
import { STANDINGS } from "./layout";
import { NIGHT } from "./scenery";
import type { Ui } from "./types";

const ROW_DEPTH = 1.9;
const ROW_COST = 2500;
const TEXT_SIZE = 0.9;
/** The left edge and the width of the name, the cards and the wins. */
const COLUMNS = [
  [0.1, 9.2],
  [8.2, 3.6],
  [11.7, 3.9],
] as const;

function cell(column: number, row: number): Box {
  const [left, width] = at(COLUMNS, column);
  return inside(STANDINGS, left, (row + 1) * ROW_DEPTH, width, ROW_DEPTH);
}

export function drawStandings(ui: Ui): void {
  const { standings, table } = ui.text;
  const { view, wins } = ui;
  const places = ranking(view);
  if (places === undefined) return;
  const seatNames = seatNamesOf(ui);
  ui.piece(slab("standings", STANDINGS, BOARD_TOP / 2, NIGHT, BOARD_TOP));
  ui.label(cell(1, -1), standings.cards, TEXT_SIZE, MIST);
  ui.label(cell(2, -1), standings.wins, TEXT_SIZE, MIST);
  ui.eachCosting(ROW_COST, seatNames.seats, ({ place }, seat) => {
    const row = rowIn(places, seat);
    const name = ranked(table, shortName(seatNames, seat), places[seat]);
    ui.label(cell(0, row), name, TEXT_SIZE, tintOf(seatNames, seat));
    ui.label(cell(1, row), `${at(view.counts, seat)}`, 1.1, PAPER);
    ui.label(cell(2, row), `${at(wins, place)}`, 1.1, GOLD);
  });
}
