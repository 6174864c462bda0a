// The game inside a TTS save.
import { decodeAll } from "../../engine/codec";
import { playedCodec } from "../../engine/match";
import { BadInput } from "../../input/bad-input";
import type { TableTypes } from "../../table/scene";
import { newSitting, type Sitting } from "../../table/sitting";
import { Store } from "../../table/store";
import { gameOf, readSitting } from "../../table/stored";
import { texts } from "../../table/text/en";
import { whyUnreadable } from "../../table/unreadable";
import type { Save } from "../../tts/save";
import { findGame, GAME_IDS, gameNamed, gameOfScript } from "../games";
import type { Kit } from "../kit";
import { builtOf } from "../save/build-info";
import type { GameRecord } from "./records";

export interface SavedGame {
  kit: Kit;
  sitting: Sitting<TableTypes>;
}

/** `text` is the saved text as this build writes it. */
export function savedGameIn(
  { LuaScript, LuaScriptState, SaveName }: Save,
  source: string,
): SavedGame & { text: string } {
  const stored = LuaScriptState ?? "";
  // A table that has never been loaded has no state yet, and is known by its script or its name.
  const kit =
    stored === ""
      ? findGame(
          gameOfScript(LuaScript ?? "") ??
            GAME_IDS.find((id) => gameNamed(id).table.words.title === SaveName) ??
            "",
        )
      : findGame(gameOf(stored) ?? "");
  const { causes } = texts.trouble;
  if (kit === undefined)
    throw new BadInput(
      `${source}: LuaScriptState: ${gameOf(stored) === undefined ? causes.foreign : "this release does not have its game"}`,
    );
  if (stored === "") return { kit, sitting: newSitting(kit.table), text: "" };
  const read = readSitting(builtOf(kit), stored);
  if ("cause" in read)
    throw new BadInput(`${source}: LuaScriptState: ${whyUnreadable(kit.table.words.table, read)}`);
  return { kit, sitting: read.sitting, text: new Store(builtOf(kit), read).text() };
}

export function recordIn({ kit, sitting: { match, log } }: SavedGame, source: string): GameRecord {
  const { rules } = kit.table;
  if (match === undefined) throw new BadInput(`${source}: its game has not started, so it has no record`);
  const moves = decodeAll(playedCodec(rules), log.moves);
  if (moves?.length !== log.count)
    throw new BadInput(`${source}: LuaScriptState: the record of its moves is damaged`);
  return {
    game: rules.id,
    rulesVersion: log.rulesVersion,
    dataHash: log.dataHash,
    start: match.start,
    moves,
  };
}
