// The panels beside the map while there are no offers: the lobby, help for a phase, and the final count.
import {
  at,
  drawHelp,
  drawOptions,
  drawPanel,
  GOLD,
  inside,
  MIST,
  PAPER,
  range,
  rgb,
  rowIn,
  seatNamesOf,
  STYLE,
  tintOf,
  write,
} from "tablewright";
import { dealRow, dealYears } from "../messages/help";
import { money } from "../messages/money";
import { ranking } from "../rules";
import { DEAL_TABLE } from "../rules/data";
import { shopCount } from "../rules/round";
import { OPTIONS } from "../rules/state";
import { LEFT_PANEL, RIGHT_PANEL, START } from "./layout";
import type { LobbyUi, PublicView, Ui } from "./types";

const NIGHT = rgb(0x21172a);
const RANKING_COST = 6000;

export function sidesInputs(publicView: PublicView): unknown[] {
  const { view, options, seats } = publicView;
  if (view === undefined) return [seats.length, options.openCash, options.rotateStartPlayer];
  return view.phase === "over" ? [seatNamesOf(publicView), view.board] : [view.phase];
}

function drawLobby(ui: LobbyUi): void {
  const { help } = ui.text;
  ui.button("start", START, ui.text.buttons.start, STYLE.main, { kind: "start" });
  drawOptions(ui, inside(RIGHT_PANEL, 0, 0.5, RIGHT_PANEL.width, 5), OPTIONS);
  write(ui, RIGHT_PANEL, 7.2, help.dealTitle, 0.85, GOLD);
  ui.each(DEAL_TABLE, (row, index) => {
    const isOurs = row.players === ui.seats.length;
    const name = isOurs ? ui.text.table.chosen({ value: dealRow(ui.text, row) }) : dealRow(ui.text, row);
    write(ui, RIGHT_PANEL, 9.3 + index * 3.4, name, 0.8, isOurs ? GOLD : PAPER);
    write(ui, RIGHT_PANEL, 10.5 + index * 3.4, dealYears(ui.text, row), 0.64, isOurs ? PAPER : MIST);
  });
  write(ui, RIGHT_PANEL, 27, help.dealNote, 0.64, MIST);
  drawHelp(ui, LEFT_PANEL, help.lobby);
}

function drawEnding(ui: Ui): void {
  const { view } = ui;
  const seatNames = seatNamesOf(ui);
  const rematch = inside(RIGHT_PANEL, 6.4, 25.8, 8, 2.4);
  ui.button("rematch", rematch, ui.text.table.buttons.rematch, STYLE.main, { kind: "rematch" });
  write(ui, RIGHT_PANEL, 0.9, ui.text.ending.title, 1.1, GOLD);
  let places: number[] = [];
  ui.step(() => (places = ranking(view) ?? []), RANKING_COST);
  ui.each(range(view.players.length), (seat) => {
    const place = at(places, seat);
    const top = 3.4 + 3.6 * rowIn(places, seat);
    const amount = money(ui.text, at(view.players, seat).cash ?? 0);
    const wealth = ui.text.ending.wealth({ amount, tiles: shopCount(view.board, seat) });
    const standing = ui.text.ending.standing({ place, name: at(ui.names, seat) });
    write(ui, RIGHT_PANEL, top, standing, place === 1 ? 1.2 : 0.95, tintOf(seatNames, seat));
    write(ui, RIGHT_PANEL, top + 1.7, wealth, 0.72, place === 1 ? GOLD : PAPER);
  });
}

export function drawSides(ui: LobbyUi): void {
  drawPanel(ui, "left", LEFT_PANEL, NIGHT);
  drawPanel(ui, "right", RIGHT_PANEL, NIGHT);
  if (!ui.isInPlay()) drawLobby(ui);
  else if (ui.view.phase === "over") drawEnding(ui);
  else if (ui.view.phase !== "trade") drawHelp(ui, RIGHT_PANEL, ui.text.help[ui.view.phase]);
}
