// The game inside a TTS save.
import type { GameTooling } from "../builder/game-tooling";
import { findGame, GAME_IDS, gameNamed, unknownGame } from "../builder/games";
import { builtOf } from "../builder/save/build-info";
import { decodeAll } from "../engine/codec";
import { playedSchema } from "../engine/match";
import { BadInput } from "../files/bad-input";
import { gameOf, identityOf } from "../simulator/client/identity";
import { messages } from "../table/messages/en";
import { readTableState } from "../table/state/saved-text";
import { Store } from "../table/state/store";
import { newTableState, type TableState } from "../table/state/table-state";
import { whyUnreadable } from "../table/state/unreadable";
import type { TableTypes } from "../table/ui/controls";
import type { Save } from "../tts/save";
import { refuseWithoutMod } from "./mods";
import type { GameRecord } from "./records";

export interface SavedGame {
  tooling: GameTooling;
  /** The name of the mod that its table was built with. */
  mod?: string;
  tableState: TableState<TableTypes>;
}

/** The returned `text` is the saved state in this build's format. */
export function savedGameIn(
  save: Save,
  source: string,
  folders?: readonly string[],
  mayDropMod = false,
): SavedGame & { text: string } {
  const stored = save.LuaScriptState ?? "";
  // A table that has never been loaded has no state yet, and is known by its script or its name.
  const id =
    stored === ""
      ? (gameOf(save) ?? GAME_IDS.find((each) => gameNamed(each).table.words.title === save.SaveName))
      : gameOf({ ...save, LuaScript: "" });
  if (id === undefined) throw new BadInput(`${source}: LuaScriptState: ${messages.trouble.causes.foreign}`);
  const tooling = findGame(id, folders);
  if (tooling === undefined)
    throw new BadInput(`${source}: LuaScriptState: this release does not have its game: ${unknownGame(id)}`);
  const identity = identityOf(save.LuaScript ?? "");
  const { mod } = identity;
  if (!mayDropMod) refuseWithoutMod(tooling, identity, source);
  if (stored === "") return { tooling, mod, tableState: newTableState(tooling.table), text: "" };
  const read = readTableState(builtOf(tooling), stored);
  if ("cause" in read)
    throw new BadInput(`${source}: LuaScriptState: ${whyUnreadable(tooling.table.words.table, read)}`);
  return { tooling, mod, tableState: read.tableState, text: new Store(builtOf(tooling), read).text() };
}

export function recordIn(
  { tooling, mod, tableState: { match, log } }: SavedGame,
  source: string,
): GameRecord {
  const { rules } = tooling.table;
  if (match === undefined) throw new BadInput(`${source}: its game has not started, so it has no record`);
  const moves = decodeAll(playedSchema(rules), log.moves);
  if (moves?.length !== log.count)
    throw new BadInput(`${source}: LuaScriptState: the record of its moves is damaged`);
  return {
    game: rules.id,
    mod,
    rulesVersion: log.rulesVersion,
    dataHash: log.dataHash,
    start: match.start,
    moves,
  };
}
