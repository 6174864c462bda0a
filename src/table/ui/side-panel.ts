// A dark panel beside the board, and lines of text on it.
import type { Rgba } from "../../tts/save";
import type { TableTypes } from "./controls";
import type { Box } from "./pieces";
import type { LobbyUi } from "./ui";
import { BOARD_TOP, GOLD, inside, PAPER, rgb, slab } from "./widgets";

const EDGE = 0.13;
const BRASS = rgb(0xd9a93f);

export function drawPanel<T extends TableTypes>(ui: LobbyUi<T>, side: string, panel: Box, tint: Rgba): void {
  const ground = inside(panel, EDGE, EDGE, panel.width - 2 * EDGE, panel.depth - 2 * EDGE);
  ui.piece(slab(`edge.${side}`, panel, BOARD_TOP / 2, BRASS, 0));
  ui.piece(slab(`panel.${side}`, ground, BOARD_TOP / 2, tint, BOARD_TOP / 2));
}

export function write<T extends TableTypes>(
  ui: LobbyUi<T>,
  panel: Box,
  top: number,
  text: string,
  size: number,
  color: Rgba,
): void {
  ui.label(inside(panel, 0.6, top, panel.width - 1.2, size * 1.4), text, size, color);
}

/** Each paragraph's first line is its heading. */
export function drawHelp<T extends TableTypes>(
  ui: LobbyUi<T>,
  panel: Box,
  paragraphs: readonly (readonly string[])[],
  gap = 1.7,
): void {
  let top = gap - 0.3;
  ui.each(paragraphs, (lines) => {
    lines.forEach((text, line) => {
      write(ui, panel, top, text, line === 0 ? 1 : 0.64, line === 0 ? GOLD : PAPER);
      top += line === 0 ? 1.6 : 1.05;
    });
    top += gap;
  });
}
