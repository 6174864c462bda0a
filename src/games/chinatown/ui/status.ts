// Whose turn it is and what to do, and the map that shows it, with the year.
import { at, GOLD, lying, MIST, PAPER, scenery, type Status } from "tablewright";
import { optionsInPlay } from "../messages/help";
import type { GameText } from "../messages/money";
import { dealFor, FIRST_YEAR, ROUNDS } from "../rules/data";
import { survey } from "../rules/groups";
import { canBuild } from "../rules/round";
import { MAP_APPEARANCE, YEAR_APPEARANCE } from "./appearances";
import { HEADLINE, MAP, OPTIONS_LINE, PROMPT, yearSocket } from "./layout";
import type { InPlay, LobbyUi } from "./types";

const NAMES_AWAITED = 2;

function dated(year: number): { year: number; round: number; rounds: number } {
  return { year, round: year - FIRST_YEAR + 1, rounds: ROUNDS };
}

function awaiting({ status, join }: GameText, prompt: string, names: readonly string[]): string {
  const players = names.length;
  return join.sentences([
    prompt,
    players > NAMES_AWAITED ? status.waitingForMany({ players }) : status.waitingFor({ names }),
  ]);
}

export function statusOf({ view, winners, names, text }: InPlay): Status {
  const { status } = text;
  const { year, players, builder } = view;
  // The status is computed in a frame of its own, so it fills the cache that most areas will need.
  survey(view.board);
  switch (view.phase) {
    case "keep": {
      const { dealt, kept } = dealFor(players.length, year);
      const choosing = names.filter((_name, seat) => !at(players, seat).hasChosen);
      return {
        headline: status.keep({ ...dated(year), kept, dealt }),
        prompt: awaiting(text, status.keepPrompt({ returned: dealt - kept }), choosing),
      };
    }
    case "trade": {
      const trading = names.filter((_name, seat) => !at(players, seat).ready);
      return { headline: status.trade(dated(year)), prompt: awaiting(text, status.tradePrompt, trading) };
    }
    case "build":
      return {
        headline: status.build({ ...dated(year), name: at(names, builder) }),
        prompt: canBuild(view, builder) ? status.buildPrompt : status.builtPrompt,
      };
    case "over":
      return {
        headline:
          winners.length === 1
            ? status.won({ name: at(names, at(winners, 0)) })
            : status.shared({ players: winners.length }),
        prompt: status.overPrompt,
      };
  }
}

export function drawMap(ui: LobbyUi): void {
  const { view, status, options } = ui;
  const year = view?.year ?? FIRST_YEAR;
  ui.piece(scenery("map", MAP_APPEARANCE, MAP, 0));
  const named = { name: ui.text.yearMarker.name, tooltip: ui.text.yearMarker.tooltip(dated(year)) };
  ui.piece(lying("year", YEAR_APPEARANCE, yearSocket(year - FIRST_YEAR), named));
  ui.label(HEADLINE, status.headline, 1.15, GOLD);
  ui.label(PROMPT, status.prompt, 0.75, PAPER);
  if (view !== undefined) ui.label(OPTIONS_LINE, optionsInPlay(ui.text, options), 0.56, MIST);
}
