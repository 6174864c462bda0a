// What lies on the table all game, and the lobby.
import { at, drawLobby, drawOptionsLine, inside, MIST, rgb, scenery } from "tablewright";
import { BOARD, CARD_SET } from "../data/files";
import type { GameText } from "../messages/amounts";
import { AID_APPEARANCES, AIDS, MAP_APPEARANCE } from "./appearances";
import { LOBBY, MAP, OPTIONS_LINE } from "./layout";
import type { LobbyUi } from "./types";

export const NIGHT = rgb(0x14242f);
const OPTIONS_COST = 6000;

export const PRESETS = [
  { key: "firstGame", options: {} },
  { key: "quick", options: { diceOrder: "simultaneous" } },
] as const;

/** Says which parts of the data files are our own design. */
function designNotes({ design }: GameText): string[] {
  const { ourOwn, cards } = CARD_SET;
  const notes = BOARD.isOurOwn ? [design.map] : [];
  if (ourOwn > 0) notes.push(design.cards({ share: 2 * ourOwn > cards.length ? "most" : "some" }));
  return notes;
}

export function drawScenery(ui: LobbyUi): void {
  ui.piece(scenery("map", MAP_APPEARANCE, MAP, 0));
  AIDS.forEach((box, index) => ui.piece(scenery(`aid.${index}`, at(AID_APPEARANCES, index), box, 0)));
  if (ui.view !== undefined) {
    ui.step(() => drawOptionsLine(ui, OPTIONS_LINE, 0.8), OPTIONS_COST);
    return;
  }
  drawLobby(ui, { box: LOBBY, color: NIGHT, size: 1 });
  ui.label(inside(LOBBY, 0.4, 11.1, LOBBY.width - 0.8, 2.5), designNotes(ui.text).join("\n"), 0.85, MIST);
}
