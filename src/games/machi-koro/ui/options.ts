// The panel of options.

import { drawOptions, type OptionWords, scenery } from "tablewright";
import type { GameText } from "../messages";
import { isOverridden, OPTIONS, STARTING_COIN_CHOICES } from "../rules/options";
import { PANEL_APPEARANCE } from "./appearances";
import { OPTIONS_PANEL } from "./layout";
import type { LobbyUi, PublicView } from "./types";

export function optionsInputs({ view, options }: PublicView): unknown[] {
  return [view === undefined, ...OPTIONS.map(({ key }) => options[key])];
}

export function drawOptionsPanel(ui: LobbyUi): void {
  ui.piece(scenery("options", PANEL_APPEARANCE, OPTIONS_PANEL, 0));
  drawOptions(
    ui,
    OPTIONS_PANEL,
    OPTIONS.filter(({ key }) => !isOverridden(ui.options, key)),
  );
}

export function startingCoinsWords({ startingCoins }: GameText): OptionWords {
  const values = STARTING_COIN_CHOICES.map((coins) => ({
    label: `${coins}`,
    tooltip: startingCoins.tooltip({ coins }),
  }));
  return { name: startingCoins.name, values };
}
