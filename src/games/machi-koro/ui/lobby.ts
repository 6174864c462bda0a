// This game's presets, and the rest of what its lobby shows.
import type { OptionWords } from "tablewright";
import { drawTownLobby } from "../../machi-koro-common/ui/lobby";
import type { GameText } from "../messages";
import { CARD_IDS, REGULAR_IDS } from "../rules/cards";
import { STARTING_COIN_CHOICES } from "../rules/options";
import { EDITION } from "./edition";
import type { LobbyUi } from "./types";

export const PRESETS = [
  { key: "firstGame", options: { sets: "basic" } },
  { key: "harbor", options: { sets: "harbor", market: "ten-piles", conventionCenter: false } },
  { key: "deluxe", options: {} },
] as const;

export function drawLobby(ui: LobbyUi): void {
  const majors = (CARD_IDS.length - REGULAR_IDS.length) * Math.max(1, ui.seats.length);
  drawTownLobby(EDITION, ui, ui.text.howToStart, [
    ["main", REGULAR_IDS.length],
    ["major", majors],
  ]);
}

export function startingCoinsWords({ startingCoins }: GameText): OptionWords {
  const values = STARTING_COIN_CHOICES.map((coins) => ({
    label: `${coins}`,
    tooltip: startingCoins.tooltip({ coins }),
  }));
  return { name: startingCoins.name, values };
}
