// What lies on the table all game, and the lobby.
import { at, BOARD_TOP, drawLobby, drawOptionsLine, lobbyInputs, rgb, scenery } from "tablewright";
import { HOUSE_RULES, OPTIONS } from "../rules/state";
import { BAIZE, CARDS_AID_TILES, HOUSE_AID_TILES, TURN_AID_TILE } from "./appearances";
import { CARDS_AID, CLOTH, HOUSE_AIDS, LOBBY, OPTIONS_LINE, TURN_AID } from "./layout";
import type { LobbyUi, PublicView } from "./types";

export const NIGHT = rgb(0x17262b);
const OPTIONS_COST = 7000;

export const PRESETS = [
  { key: "firstGame", options: {} },
  { key: "traditional", options: { ruleSet: "traditional" } },
  { key: "houseRules", options: { ruleSet: "traditional", sets: true, jokers: true, kingsCancel: true } },
] as const;

export function sceneryInputs(publicView: PublicView): unknown[] {
  return lobbyInputs(publicView).concat([publicView.view?.phase === "over", publicView.vote === undefined]);
}

export function drawScenery(ui: LobbyUi): void {
  const { view, options } = ui;
  // No king attacks in the basic rules, so there is nothing to cancel.
  const specs = OPTIONS.filter(({ key }) => key !== "kingsCancel" || options.ruleSet === "traditional");
  ui.piece(scenery("baize", BAIZE, CLOTH, 0));
  if (view?.phase !== "over") {
    ui.piece(scenery("aid.turn", TURN_AID_TILE, TURN_AID, BOARD_TOP));
    if (ui.vote === undefined)
      ui.piece(scenery("aid.cards", CARDS_AID_TILES[options.ruleSet], CARDS_AID, BOARD_TOP));
  }
  HOUSE_RULES.filter((rule) => options[rule] && specs.some(({ key }) => key === rule)).forEach((rule, row) =>
    ui.piece(scenery(`aid.${rule}`, HOUSE_AID_TILES[rule], at(HOUSE_AIDS, row), BOARD_TOP)),
  );
  if (view === undefined) drawLobby(ui, { box: LOBBY, color: NIGHT, size: 0.88, specs });
  else ui.step(() => drawOptionsLine(ui, OPTIONS_LINE, 0.78, specs), OPTIONS_COST);
}
