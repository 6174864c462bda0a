// The lobby's sheet: the presets, the single options behind them, and Start.
import type { OptionSpec } from "../../engine/types";
import type { Rgba } from "../../tts/save";
import type { TableTypes } from "./controls";
import { drawOptionRow } from "./options-panel";
import type { Box } from "./pieces";
import { drawPresets, optionsInputs } from "./presets";
import type { LobbyUi } from "./ui";
import type { PublicView } from "./views";
import { BOARD_TOP, GOLD, inside, slab, STYLE } from "./widgets";

const MARGIN = 0.6;
const GAP = 0.25;
const TITLE_DEPTH = 2;
const FOOT_DEPTH = 2.6;
const PRESET_PITCH = 3;
const OPTION_PITCH = 2.6;
const NAME_SHARE = 0.3;

export interface LobbySheet {
  box: Box;
  color: Rgba;
  /** The size of its text. */
  size: number;
  /** The options that apply, if not all do. */
  specs?: readonly OptionSpec[];
}

export function lobbyInputs<T extends TableTypes>(publicView: PublicView<T>): unknown[] {
  return publicView.view === undefined ? optionsInputs(publicView).concat([publicView.seats.length]) : [];
}

function drawSingleOptions<T extends TableTypes>(ui: LobbyUi<T>, body: Box, sheet: LobbySheet): void {
  const specs = sheet.specs ?? ui.rules.options;
  const pitch = Math.min(OPTION_PITCH, body.depth / specs.length);
  const style = { nameWidth: NAME_SHARE * body.width, size: sheet.size };
  specs.forEach((spec, row) =>
    drawOptionRow(ui, spec, inside(body, 0, row * pitch, body.width, pitch - GAP), style),
  );
}

/** Draws nothing once the game has started. The sheet lies on a board, and covers it. */
export function drawLobby<T extends TableTypes>(ui: LobbyUi<T>, sheet: LobbySheet): void {
  if (ui.view !== undefined) return;
  const { words, presets } = ui;
  const { box, size } = sheet;
  const width = box.width - 2 * MARGIN;
  const footTop = box.depth - MARGIN - FOOT_DEPTH;
  const body = inside(box, MARGIN, TITLE_DEPTH, width, footTop - TITLE_DEPTH - GAP);
  const inFoot = (left: number, share: number): Box =>
    inside(box, MARGIN + left * width, footTop, share * width, FOOT_DEPTH);
  ui.piece(slab("lobby", box, BOARD_TOP / 2, sheet.color, BOARD_TOP));
  ui.label(inside(box, MARGIN, 0, width, TITLE_DEPTH), words.title, 1.3, GOLD);
  ui.button("start", inFoot(0.55, 0.45), words.start, STYLE.main, { kind: "start" });
  if (!ui.showsOptions) {
    drawPresets(
      ui,
      inside(body, 0, 0, width, Math.min(body.depth, PRESET_PITCH * (presets.length + 1))),
      size,
    );
    return;
  }
  drawSingleOptions(ui, body, sheet);
  const { fewerOptions } = words.table.buttons;
  ui.button("fold", inFoot(0, 0.45), fewerOptions, STYLE.quiet, { kind: "showOptions", on: false }).size =
    size;
}
