// Replays a record.
import type { GameTooling } from "../builder/game-tooling";
import { buildOf } from "../builder/save/build-info";
import { encode } from "../engine/codec";
import { range } from "../engine/lists";
import { type Match, play, startMatch } from "../engine/match";
import { namesOf } from "../table/table";
import { contextFor } from "../table/table-game";
import type { TableTypes } from "../table/ui/controls";
import type { GameRecord } from "./records";
import { recordIn, type SavedGame } from "./saved-game";

export interface Replayed {
  tooling: GameTooling;
  record: GameRecord;
  names: string[];
  log: string[];
  /** The save's own snapshot if there is one, or else the match at the end of the replay. */
  match: Match<TableTypes>;
  /** What a reader should know, such as that the record stops early. */
  notes: string[];
  /** Why the record is invalid, if it is. */
  fault?: string;
}

export function replayRecord(tooling: GameTooling, record: GameRecord, given?: string[]): Replayed {
  const { rules, words } = tooling.table;
  const names = given ?? range(record.start.players).map((seat) => `Player ${seat + 1}`);
  const context = contextFor(tooling.table, names, record.start.options);
  const replayed: Replayed = {
    tooling,
    record,
    names,
    log: [],
    match: startMatch(rules, record.start),
    notes: [],
  };
  if (record.rulesVersion !== rules.rulesVersion) {
    replayed.notes.push(
      `The record is of rules version ${record.rulesVersion}, and these are version ${rules.rulesVersion}, so the replay may differ.`,
    );
  }
  if (record.dataHash !== buildOf(tooling).dataHash)
    replayed.notes.push("The record was made with other game data, so the replay may differ.");

  for (const played of record.moves) {
    const { events, refusal } = play(rules, replayed.match, played);
    if (refusal !== undefined)
      return {
        ...replayed,
        fault: `Move ${replayed.match.movesMade + 1} is refused: ${words.refusal(refusal, context)}`,
      };
    replayed.log.push(...words.lines(events, context).map(({ text }) => text));
  }
  return replayed;
}

export function replaySavedGame(saved: SavedGame, source: string): Replayed {
  const { tooling, tableState } = saved;
  const replayed = replayRecord(tooling, recordIn(saved, source), namesOf(tooling.table, tableState));
  const { match = replayed.match } = tableState;
  const { stateSchema } = tooling.table.rules;
  const recorded = replayed.record.moves.length;
  if (recorded < match.movesMade) {
    replayed.notes.push(
      `The record stops at move ${recorded} of ${match.movesMade}, where the save had no more room. The result is the saved game's own.`,
    );
  } else if (encode(stateSchema, replayed.match.state) !== encode(stateSchema, match.state)) {
    replayed.fault ??= "The record does not lead to the saved game.";
  }
  return { ...replayed, match };
}
