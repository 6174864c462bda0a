import { asciiLength, asciiStart } from "../../engine/characters";
import { encode } from "../../engine/codec";
import { type Played, playedSchema } from "../../engine/match";
import type { Game, GameTypes } from "../../engine/types";
import { spend } from "../../engine/work-budget";
import type { MoveLog } from "./table-state";

/** Keeps the saved text well within its limit. The record of a longer game stops here, and `replay` says so. */
export const MAX_LOG_LENGTH = 3400;

const ENCODING_COST = 800;

/** Appends a move to the log if it still fits. `movesMade` includes this move. */
export function logMove<T extends GameTypes>(
  rules: Game<T>,
  log: MoveLog,
  movesMade: number,
  played: Played<T>,
): void {
  if (log.count !== movesMade - 1 || asciiLength(log.moves) >= MAX_LOG_LENGTH) return;
  log.moves += encode(playedSchema(rules), played);
  log.count += 1;
}

/** The log as it was after `movesMade` moves. `undone` are all the moves since. */
export function logBefore<T extends GameTypes>(
  rules: Game<T>,
  log: MoveLog,
  movesMade: number,
  undone: readonly Played<T>[],
): MoveLog {
  const codec = playedSchema(rules);
  const count = Math.min(log.count, movesMade);
  let length = asciiLength(log.moves);
  for (const played of undone.slice(0, log.count - count)) {
    spend(ENCODING_COST);
    length -= asciiLength(encode(codec, played));
  }
  return { ...log, count, moves: asciiStart(log.moves, length) };
}
