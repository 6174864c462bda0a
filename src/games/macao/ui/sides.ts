// The map, the panels beside it and the status bar are always there. The lobby adds the help and the options.
import { drawHelp, drawOptions, drawPanel, rgb, scenery, STYLE } from "tablewright";
import { BOARD, CARD_SET } from "../data/files";
import type { GameText } from "../messages/amounts";
import { OPTIONS } from "../rules/state";
import { MAP_APPEARANCE } from "./appearances";
import { LEFT_PANEL, MAP, OPTIONS_PANEL, RIGHT_PANEL, ROUND, START, STATUS_BAR } from "./layout";
import type { LobbyUi, PublicView } from "./types";

const NIGHT = rgb(0x14242f);

export function sidesInputs({ view, options }: PublicView): unknown[] {
  return [view === undefined, options.diceOrder];
}

/** The help says which parts of the data files are our own design. */
function designHelp({ help }: GameText): string[][] {
  const { ourOwn, cards } = CARD_SET;
  const paragraphs = [help.rules];
  if (BOARD.isOurOwn) paragraphs.push(help.ownMap);
  if (ourOwn > 0) paragraphs.push(help.ownCards({ share: 2 * ourOwn > cards.length ? "most" : "some" }));
  return paragraphs;
}

export function drawSides(ui: LobbyUi): void {
  ui.piece(scenery("map", MAP_APPEARANCE, MAP, 0));
  drawPanel(ui, "left", LEFT_PANEL, NIGHT);
  drawPanel(ui, "right", RIGHT_PANEL, NIGHT);
  drawPanel(ui, "status", STATUS_BAR, NIGHT);
  if (ui.view !== undefined) return;
  ui.button("start", START, ui.text.buttons.start, STYLE.main, { kind: "start" });
  drawOptions(ui, OPTIONS_PANEL, OPTIONS);
  drawHelp(ui, LEFT_PANEL, ui.text.help.lobby, 1.4);
  drawHelp(ui, ROUND, designHelp(ui.text));
}
