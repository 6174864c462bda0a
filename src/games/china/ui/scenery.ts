// What lies on the table all game, and the lobby.
import { at, drawLobby, drawOptionsLine, inside, MIST, type OptionSpec, rgb, scenery } from "tablewright";
import { BOARD } from "../data/board";
import { MIN_PLAYERS } from "../data/types";
import { sideFor, sidesFor } from "../rules/map";
import { OPTIONS } from "../rules/state";
import { AID_APPEARANCES, MAP_APPEARANCES } from "./appearances";
import { AID_HALVES, LOBBY, MAP, OPTIONS_LINE } from "./layout";
import type { LobbyUi } from "./types";

export const NIGHT = rgb(0x17262b);
const OPTIONS_COST = 6000;

export const PRESETS = [
  { key: "firstGame", options: { bonusTiles: false } },
  { key: "usual", options: {} },
  { key: "everything", options: { fortifications: true } },
] as const;

export function drawScenery(ui: LobbyUi): void {
  const { view, options, text } = ui;
  const players = Math.max(MIN_PLAYERS, ui.seats.length);
  const specs: OptionSpec[] = OPTIONS.filter(({ key }) => key !== "side" || sidesFor(players).length > 1);
  ui.piece(scenery("map", MAP_APPEARANCES[view?.land.side ?? sideFor(players, options.side)], MAP, 0));
  AID_HALVES.forEach((box, half) => ui.piece(scenery(`aid.${half}`, at(AID_APPEARANCES, half), box, 0)));
  if (view !== undefined) {
    ui.step(() => drawOptionsLine(ui, OPTIONS_LINE, 0.8, specs), OPTIONS_COST);
    return;
  }
  drawLobby(ui, { box: LOBBY, color: NIGHT, size: 0.92, specs });
  if (BOARD.isOurOwn && !ui.showsOptions)
    ui.label(inside(LOBBY, 0.4, LOBBY.depth - 3.2, 17, 2.6), text.ownLayout, 0.8, MIST);
}
