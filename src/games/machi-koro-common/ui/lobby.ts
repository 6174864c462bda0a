// The middle of the table before the game: the presets, the single options behind them, and the start.
import {
  drawOptionRow,
  drawPresets,
  GOLD,
  inside,
  type LobbyUi,
  rgb,
  scenery,
  slab,
  STYLE,
} from "tablewright";
import { cellOf } from "./board-layout";
import type { Edition, TownTable } from "./edition";
import { AID, BANNER, LOBBY } from "./layout";
import { drawDeck } from "./market";
import { printed, PRINTS } from "./pictures";
import { stallIn } from "./stalls";

const PANEL = rgb(0x1b2740);
const ROWS = 4;
const GAP = 0.2;

/** The options fill two columns. The first is wider, and a row with many values takes room from its name. */
function drawSingleOptions<T extends TownTable>(edition: Edition<T>, ui: LobbyUi<T>): void {
  const panel = LOBBY.options;
  const pitch = (panel.depth - GAP) / ROWS;
  const shown = edition.optionsShown(ui.options);
  ui.piece(slab("options", panel, 0.1, PANEL, 0));
  ui.rules.options.forEach((spec, index) => {
    if (!shown.includes(spec)) return;
    const [left, width, nameWidth] =
      index < ROWS ? [0.3, 38.6, spec.values.length > 4 ? 4.9 : 9.8] : [39.2, 28.9, 9.7];
    const row = inside(panel, left, GAP + (index % ROWS) * pitch, width, pitch - GAP);
    drawOptionRow(ui, spec, row, { nameWidth, size: 0.92 });
  });
}

/** `decks` are the two that lie ready, each with its size. */
export function drawTownLobby<T extends TownTable>(
  edition: Edition<T>,
  ui: LobbyUi<T>,
  underStart: string,
  decks: readonly [id: string, size: number][],
): void {
  if (ui.view !== undefined) return;
  ui.button("start", LOBBY.start, ui.words.start, STYLE.main, { kind: "start" });
  ui.label(LOBBY.underStart, underStart, 0.85, GOLD);
  drawPresets(ui, LOBBY.presets, 0.92);
  if (ui.showsOptions) {
    drawSingleOptions(edition, ui);
    return;
  }
  ui.piece(scenery("aid", printed(PRINTS.aid, AID), AID, 0));
  ui.piece(scenery("banner", printed(PRINTS.banner, BANNER), BANNER, 0));
  ui.each(decks, ([id, size], index) =>
    drawDeck(edition, ui, id, size, stallIn(cellOf(LOBBY.decks, { columns: 2, rows: 1 }, index))),
  );
}
