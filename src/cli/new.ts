// Starts a new game as a copy of examples/pig.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";
import { isGameId } from "../builder/definition-faults";
import { GAME_IDS } from "../builder/games";
import { BadInput } from "../files/bad-input";
import { ROOT } from "../files/project";
import { writeUserFiles } from "../files/write/files";
import { receiptsFor } from "../files/write/receipts";
import { quotedPath } from "./flags";

const EXAMPLE = join(ROOT, "examples", "pig");

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
}

function titleOf(id: string): string {
  return id
    .replace(/[-_]+/g, " ")
    .trim()
    .replace(/\b\w/g, (letter) => letter.toUpperCase());
}

export function newGame(folder: string, { force }: { force?: boolean }): void {
  const id = basename(resolve(folder));
  if (!isGameId(id))
    throw new BadInput(
      `${folder}: a folder's name becomes its game's id, so it must be letters, digits and hyphens`,
    );
  if (GAME_IDS.includes(id.toLowerCase()))
    throw new BadInput(`${folder}: ${id} is the id of a built-in game; choose another name`);
  const fromHere = relative(".", folder).replaceAll(sep, "/");
  const path =
    fromHere === "" ? "." : fromHere.startsWith("../") || isAbsolute(fromHere) ? fromHere : `./${fromHere}`;
  const quoted = quotedPath(path);
  const renamed = (text: string): string =>
    text.replace(/"pig"|\.\/pig\b|\bPig\b/g, (name) =>
      name === "Pig" ? titleOf(id) : name === '"pig"' ? `"${id}"` : quoted,
    );
  const files = filesUnder(EXAMPLE).map((name) => ({
    path: join(folder, name),
    content: renamed(readFileSync(join(EXAMPLE, name), "utf8")),
  }));
  writeUserFiles(files, { receipts: receiptsFor("new", join(folder, "game.ts")), force });
  console.log(
    `Wrote the game ${id} into ${resolve(folder)}. To play it, run: npx tablewright play ${quoted}`,
  );
}
