// The middle of the table before the game: the presets, the single options behind them, and the start.
import {
  drawOptionRow,
  drawPresets,
  GOLD,
  inside,
  type OptionWords,
  rgb,
  scenery,
  slab,
  STYLE,
} from "tablewright";
import type { GameText } from "../messages";
import { CARD_IDS, REGULAR_IDS } from "../rules/cards";
import { isOverridden, OPTIONS, STARTING_COIN_CHOICES } from "../rules/options";
import { printed, PRINTS } from "./appearances";
import { cellOf } from "./board-layout";
import { AID, BANNER, LOBBY } from "./layout";
import { drawDeck } from "./market";
import { stallIn } from "./stalls";
import type { LobbyUi } from "./types";

const PANEL = rgb(0x1b2740);
const ROWS = 4;
const GAP = 0.2;

export const PRESETS = [
  { key: "firstGame", options: { sets: "basic" } },
  { key: "harbor", options: { sets: "harbor", market: "ten-piles", conventionCenter: false } },
  { key: "deluxe", options: {} },
] as const;

/** The options fill two columns. The first is wider, since its options have more values. */
function drawSingleOptions(ui: LobbyUi): void {
  const panel = LOBBY.options;
  const pitch = (panel.depth - GAP) / ROWS;
  ui.piece(slab("options", panel, 0.1, PANEL, 0));
  OPTIONS.forEach((spec, index) => {
    if (isOverridden(ui.options, spec.key)) return;
    const [left, width, nameWidth] = index < ROWS ? [0.3, 37.4, 9.8] : [38.2, 29.9, 10.6];
    const row = inside(panel, left, GAP + (index % ROWS) * pitch, width, pitch - GAP);
    drawOptionRow(ui, spec, row, { nameWidth, size: 0.92 });
  });
}

function drawDecksAndAid(ui: LobbyUi): void {
  const majors = (CARD_IDS.length - REGULAR_IDS.length) * Math.max(1, ui.seats.length);
  const grid = { columns: 2, rows: 1 };
  ui.piece(scenery("aid", printed(PRINTS.aid, AID), AID, 0));
  ui.piece(scenery("banner", printed(PRINTS.banner, BANNER), BANNER, 0));
  ui.step(() => drawDeck(ui, "main", REGULAR_IDS.length, stallIn(cellOf(LOBBY.decks, grid, 0))));
  ui.step(() => drawDeck(ui, "major", majors, stallIn(cellOf(LOBBY.decks, grid, 1))));
}

export function drawLobby(ui: LobbyUi): void {
  if (ui.view !== undefined) return;
  ui.button("start", LOBBY.start, ui.text.buttons.start, STYLE.main, { kind: "start" });
  ui.label(LOBBY.underStart, ui.text.howToStart, 0.85, GOLD);
  drawPresets(ui, LOBBY.presets, 0.92);
  if (ui.showsOptions) drawSingleOptions(ui);
  else drawDecksAndAid(ui);
}

export function startingCoinsWords({ startingCoins }: GameText): OptionWords {
  const values = STARTING_COIN_CHOICES.map((coins) => ({
    label: `${coins}`,
    tooltip: startingCoins.tooltip({ coins }),
  }));
  return { name: startingCoins.name, values };
}
