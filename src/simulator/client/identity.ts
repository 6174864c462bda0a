// Which of our tables a save is, told without knowing any game.

import type { Save } from "../../tts/save";

/** A script's first line names its game and language. The first release named only the game, in its entry module. */
export function identityOf(script: string): { game: string | undefined; language: string | undefined } {
  const stated = (key: string): string | undefined =>
    new RegExp(`TABLEWRIGHT_BUILD = \\{[^{}]{0,200}\\b${key}="([\\w-]+)"`).exec(script)?.[1];
  return {
    game: stated("game") ?? /\["games\.([\w-]+)\.entry"\]/.exec(script)?.[1],
    language: stated("language"),
  };
}

/** The id of a save's game, if it is one of our tables. A stored game counts for more than the script around it. */
export function gameOf({ LuaScriptState, LuaScript }: Save): string | undefined {
  return /^tablewright:\d+:([\w-]+):/.exec(LuaScriptState ?? "")?.[1] ?? identityOf(LuaScript ?? "").game;
}
