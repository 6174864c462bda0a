// Finds scenario files, and the games that they may belong to.

import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isGameFolder } from "../builder/games";
import { BadInput } from "../files/bad-input";
import { onUserPath } from "../files/read/files";

export function scenarioFolder(game: string): string {
  return join(game, "test", "scenarios");
}

/**
 * Expands a game's folder to its scenarios, and any other folder to its JSON files, since Windows shells do
 * not expand `*.json`.
 */
export function scenarioFiles(path: string): string[] {
  if (!onUserPath(path, () => statSync(path).isDirectory())) return [path];
  if (isGameFolder(path)) return scenarioFiles(scenarioFolder(path));
  const names = onUserPath(path, () => readdirSync(path)).filter((name) => /\.json$/i.test(name));
  if (names.length === 0) throw new BadInput(`${path}: the folder holds no JSON file`);
  return names.sort().map((name) => join(path, name));
}

/** The folder of the game that has this file among its scenarios, if one does. */
export function gameAround(file: string): string[] {
  const game = resolve(file, "..", "..", "..");
  return scenarioFolder(game) === resolve(file, "..") && isGameFolder(game) ? [game] : [];
}
