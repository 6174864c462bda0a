// The panels beside the mat: each hand's size with the tally of wins, the help, and the lobby's options.
import {
  at,
  type Box,
  drawHelp,
  drawOptions,
  drawPanel,
  GOLD,
  inside,
  MIST,
  PAPER,
  ranked,
  rgb,
  rowIn,
  seatNamesOf,
  shortName,
  tintOf,
} from "tablewright";
import { ranking } from "../rules";
import { OPTIONS } from "../rules/state";
import {
  HELP,
  LEFT_PANEL,
  LOBBY_HELP,
  LOBBY_STANDINGS,
  OPTIONS_PANEL,
  RIGHT_PANEL,
  STANDINGS,
} from "./layout";
import type { LobbyUi, PublicView } from "./types";

const NIGHT = rgb(0x17262b);
const ROW_DEPTH = 2.3;
const ROW_COST = 1800;
/** The left edge and the width of the name, the cards and the wins. */
const COLUMNS = [
  [0, 6.8],
  [6.8, 2.3],
  [9.5, 2.1],
] as const;

function cellOf(list: Box, column: number, row: number): Box {
  const [left, width] = at(COLUMNS, column);
  return inside(list, left, (row + 1) * ROW_DEPTH, width, ROW_DEPTH - 0.2);
}

/** The players are listed in turn order, and by rank once the game is over. */
export function drawStandings(ui: LobbyUi): void {
  const { standings, table } = ui.text;
  const { view, wins } = ui;
  const seatNames = seatNamesOf(ui);
  const places = view === undefined ? undefined : ranking(view);
  const cell = (column: number, row: number): Box =>
    cellOf(view === undefined ? LOBBY_STANDINGS : STANDINGS, column, row);
  if (seatNames.seats.length === 0) return;
  ui.label(cell(1, -1), view === undefined ? "" : standings.cards, 0.7, MIST);
  ui.label(cell(2, -1), standings.wins, 0.7, MIST);
  ui.eachCosting(ROW_COST, seatNames.seats, ({ place }, seat) => {
    const row = places === undefined ? seat : rowIn(places, seat);
    const name = shortName(seatNames, seat);
    const count = view?.counts[seat];
    const shown =
      places === undefined && seat === view?.current
        ? table.seats.hasTurn({ name })
        : ranked(table, name, places?.[seat]);
    ui.label(cell(0, row), shown, 0.95, tintOf(seatNames, seat));
    ui.label(cell(1, row), `${count ?? ""}`, 1.25, count === 1 ? GOLD : PAPER);
    ui.label(cell(2, row), `${at(wins, place)}`, 0.95, MIST);
  });
}

export function sidesInputs({ view, options }: PublicView): unknown[] {
  return [view === undefined, options.ruleSet, options.announce, options.callPenalty];
}

export function drawSides(ui: LobbyUi): void {
  const { help } = ui.text;
  drawPanel(ui, "left", LEFT_PANEL, NIGHT);
  drawPanel(ui, "right", RIGHT_PANEL, NIGHT);
  if (ui.view === undefined) drawOptions(ui, OPTIONS_PANEL, OPTIONS);
  const { ruleSet, callPenalty } = ui.options;
  if (ui.view === undefined) drawHelp(ui, LOBBY_HELP, [help.goal, help[ruleSet]], 0.8);
  else drawHelp(ui, HELP, [help.playing, help[ruleSet], help.calling({ count: callPenalty })], 0.9);
}
