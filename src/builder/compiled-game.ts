// Loads a game for a command. Node runs TypeScript without checking it, so an outside game is compiled first.

import type { GameTooling } from "./game-tooling";
import { folderNamed, gameIn, gamesNamed } from "./games";
import { compiledTable } from "./lua/bundles";
import { ENGLISH } from "./messages/languages";
import { refuseUnusedMod } from "./mods/chosen";
import { isBuiltIn } from "./sources";

/** The game is compiled first, because a compiler error is far clearer than the crash that would follow. */
async function compiled(name: string, language = ENGLISH): Promise<GameTooling> {
  const folder = folderNamed(name);
  if (!isBuiltIn(folder)) await compiledTable(folder);
  return gameIn(folder, language);
}

export async function compiledGame(name: string, language = ENGLISH): Promise<GameTooling> {
  refuseUnusedMod([folderNamed(name)]);
  return compiled(name, language);
}

/** Loads the named games, or all the built-in games if `names` is empty. */
export async function compiledGames(names: readonly string[], language = ENGLISH): Promise<GameTooling[]> {
  for (const name of names) await compiled(name, language);
  return gamesNamed(names, language);
}

/** The folders of the games that `--game` names. */
export async function compiledFolders(names: readonly string[] = []): Promise<string[]> {
  const folders: string[] = [];
  for (const name of names) folders.push((await compiled(name)).folder);
  return folders;
}
