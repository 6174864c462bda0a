// The panels beside the map: their help, and the lobby's options.
import { drawHelp, drawOptions, drawPanel, inside, rgb, STYLE } from "tablewright";
import { MIN_PLAYERS } from "../data/types";
import { lobbyHelp, mapHelp, scoringHelp, turnHelp } from "../messages/help";
import { sideFor, sidesFor } from "../rules/map";
import { OPTIONS } from "../rules/state";
import { LEFT_PANEL, OPTIONS_PANEL, RIGHT_PANEL, SCORING_HELP, START, TURN_HELP } from "./layout";
import type { LobbyUi, PublicView } from "./types";

const NIGHT = rgb(0x17262b);
const CLOSE = 0.75;

export function playersIn({ seats }: PublicView): number {
  return Math.max(MIN_PLAYERS, seats.length);
}

export function sidesInputs(publicView: PublicView): unknown[] {
  const { view, options, seats } = publicView;
  return [view === undefined, seats.length, options.bonusTiles, options.fortifications, options.side];
}

export function drawSides(ui: LobbyUi): void {
  const { view, options } = ui;
  drawPanel(ui, "left", LEFT_PANEL, NIGHT);
  drawPanel(ui, "right", RIGHT_PANEL, NIGHT);
  if (view !== undefined) {
    drawHelp(ui, TURN_HELP, turnHelp(ui.text, options), CLOSE);
    drawHelp(ui, SCORING_HELP, scoringHelp(ui.text, options), CLOSE);
    return;
  }
  const players = playersIn(ui);
  const specs = OPTIONS.filter(({ key }) => key !== "side" || sidesFor(players).length > 1);
  ui.button("start", START, ui.text.buttons.start, STYLE.main, { kind: "start" });
  drawOptions(ui, OPTIONS_PANEL, specs);
  drawHelp(ui, LEFT_PANEL, lobbyHelp(ui.text));
  drawHelp(
    ui,
    inside(RIGHT_PANEL, 0, 7.5, RIGHT_PANEL.width, 20),
    mapHelp(ui.text, players, sideFor(players, options.side)),
  );
}
