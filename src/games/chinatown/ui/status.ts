// Whose turn it is and what to do.
import { at, type Status } from "tablewright";
import type { GameText } from "../messages/money";
import { dealFor, FIRST_YEAR, ROUNDS } from "../rules/data";
import { survey } from "../rules/groups";
import { canBuild } from "../rules/round";
import type { InPlay } from "./types";

const NAMES_AWAITED = 2;

export function dated(year: number): { year: number; round: number; rounds: number } {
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
        prompt: awaiting(text, status.keepPrompt({ kept }), choosing),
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
