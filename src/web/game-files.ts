// The files that `play` serves for some games in one language.

import { join } from "node:path";
import { compiledGames } from "../builder/compiled-game";
import type { Language } from "../builder/messages/languages";
import { buildTable } from "../builder/save/build";
import { writeImages } from "../builder/save/write";
import { answerParent, type Outcome, runInChild } from "../builder/watch/child";
import { OUTPUT } from "../files/project";
import { addTables, type Offer, shownTable, type Site } from "./site";

/**
 * The images are written where `build` puts them, so that a game downloaded from the page shows them in TTS.
 */
export async function gameFiles(games: readonly string[], language: Language, offer: Offer): Promise<Site> {
  const tables = await Promise.all(
    (await compiledGames(games, language)).map((tooling) => buildTable(tooling)),
  );
  const files: Site = new Map();
  addTables(
    files,
    tables.map((table) => shownTable(table, writeImages(table, OUTPUT))),
    language,
    offer,
  );
  return files;
}

/** Runs `gameFiles` in a child process, because this process has the old sources loaded. */
export function freshGameFiles(...request: Parameters<typeof gameFiles>): Promise<Outcome<Site>> {
  return runInChild(join(__dirname, "game-files.ts"), [JSON.stringify(request)]);
}

if (require.main === module)
  answerParent(([request = ""]) => gameFiles(...(JSON.parse(request) as Parameters<typeof gameFiles>)));
