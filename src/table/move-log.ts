import { asciiLength } from "../engine/characters";
import { encode } from "../engine/codec";
import type { Game, GameTypes } from "../engine/game";
import { type Played, playedCodec } from "../engine/match";
import type { MoveLog } from "./sitting";

/** Keeps the saved text under 10 KB. The record of a longer game stops here, and `replay` says so. */
export const MAX_LOG_LENGTH = 3400;

/** `movesMade` counts this move too. */
export function logMove<T extends GameTypes>(
  rules: Game<T>,
  log: MoveLog,
  movesMade: number,
  played: Played<T>,
): void {
  if (log.count !== movesMade - 1 || asciiLength(log.moves) >= MAX_LOG_LENGTH) return;
  log.moves += encode(playedCodec(rules), played);
  log.count += 1;
}
