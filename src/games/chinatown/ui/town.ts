// What lies on the table all game: the map with its year, gate and bag, and the market.
import {
  drawLobby,
  drawOptionsLine,
  GOLD,
  inside,
  lying,
  modelAppearance,
  rgb,
  scenery,
  BOARD_TOP,
} from "tablewright";
import { DEAL_TABLE, FIRST_YEAR } from "../rules/data";
import { BAG_MODEL, GATE_MODEL, LANTERN, MAP_APPEARANCE, MARKET_APPEARANCE } from "./appearances";
import { BAG, GATE, MAP, MARKET, OPTIONS_LINE, yearSocket } from "./layout";
import { dated } from "./status";
import type { LobbyUi, PublicView } from "./types";

const LACQUER = rgb(0xd8362c);
const SILK = rgb(0x2e8b6b);
export const NIGHT = rgb(0x21172a);
const OPTIONS_COST = 6000;

export const PRESETS = [
  { key: "firstGame", options: { openCash: true } },
  { key: "rulebook", options: {} },
] as const;

export function townInputs({ view }: PublicView): unknown[] {
  return [view?.year ?? 0];
}

export function drawTown(ui: LobbyUi): void {
  const { view, text } = ui;
  const year = view?.year ?? FIRST_YEAR;
  ui.piece(scenery("map", MAP_APPEARANCE, MAP, 0));
  ui.piece(scenery("market", MARKET_APPEARANCE, MARKET, 0));
  ui.piece(scenery("gate", modelAppearance(GATE_MODEL, LACQUER), GATE, BOARD_TOP));
  ui.piece(lying("bag", modelAppearance(BAG_MODEL, SILK), BAG, text.bag));
  const named = { name: text.yearMarker.name, tooltip: text.yearMarker.tooltip(dated(year)) };
  ui.piece(lying("year", modelAppearance(LANTERN, GOLD), yearSocket(year - FIRST_YEAR), named));
  if (view !== undefined) ui.step(() => drawOptionsLine(ui, OPTIONS_LINE, 0.85), OPTIONS_COST);
}

/** The lobby covers the near rows of the market, and leaves the first of the aid's pictures in sight. */
export function drawSetup(ui: LobbyUi): void {
  if (ui.view !== undefined) return;
  const box = inside(MARKET, 0.2, 8.25, MARKET.width - 0.4, MARKET.depth - 8.45);
  drawLobby(ui, { box, color: NIGHT, size: 0.95 });
  if (DEAL_TABLE.some(({ players, house }) => house && players === ui.seats.length))
    ui.label(inside(box, 0, 12.2, box.width, 1.4), ui.text.help.dealNote, 0.85, GOLD);
}
