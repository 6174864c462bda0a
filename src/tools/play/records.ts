// A record: all that is needed to play a game again. It is the bug report.
import type { GameTypes } from "../../engine/game";
import type { Played, Start } from "../../engine/match";
import type { Kit } from "../kit";
import { buildOf } from "../save/build";

export const RECORD_FORMAT = 1;

export interface GameRecord {
  game: string;
  rulesVersion: number;
  dataHash: number;
  start: Start<GameTypes>;
  moves: Played<GameTypes>[];
}

export function recordOf(kit: Kit, start: Start<GameTypes>, moves: Played<GameTypes>[]): GameRecord {
  const { id, rulesVersion } = kit.table.rules;
  return { game: id, rulesVersion, dataHash: buildOf(kit).dataHash, start, moves };
}

/** One move a line, in the form that scenarios use. */
export function recordText({ game, rulesVersion, dataHash, start, moves }: GameRecord): string {
  const head = JSON.stringify({ format: RECORD_FORMAT, game, rulesVersion, dataHash, ...start }, null, 2);
  const lines = moves.map(({ seat, move }) => `    ${JSON.stringify({ seat, ...move })}`);
  return `${head.slice(0, -2)},\n  "moves": [\n${lines.join(",\n")}\n  ]\n}\n`;
}
