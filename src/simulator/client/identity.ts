// Identifies which of our tables a save is, without loading any game.

import type { Save } from "../../tts/save";

export interface Identity {
  game: string | undefined;
  language: string | undefined;
  mod: string | undefined;
  dataHash: number | undefined;
}

/**
 * A script's first line names its game and language. A script from the first release names only its game, in
 * its entry module.
 */
export function identityOf(script: string): Identity {
  const stated = (key: string): string | undefined =>
    new RegExp(`TABLEWRIGHT_BUILD = \\{[^{}]{0,200}\\b${key}="([\\w-]+)"`).exec(script)?.[1];
  const dataHash = /",dataHash=(\d+),/.exec(script)?.[1];
  return {
    game: stated("game") ?? /\["games\.([\w-]+)\.entry"\]/.exec(script)?.[1],
    language: stated("language"),
    mod: /TABLEWRIGHT_BUILD = \{[^{}]{0,200}?,mod="([^"]{1,100})"/.exec(script)?.[1],
    dataHash: dataHash === undefined ? undefined : Number(dataHash),
  };
}

/** Returns the game id if the save is one of our tables. The saved state takes priority over the script. */
export function gameOf({ LuaScriptState, LuaScript }: Save): string | undefined {
  return /^tablewright:\d+:([\w-]+):/.exec(LuaScriptState ?? "")?.[1] ?? identityOf(LuaScript ?? "").game;
}
