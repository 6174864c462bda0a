// Serves games for `play`, and builds them again when their sources change.

import { folderNamed, GAME_IDS } from "../builder/games";
import { ENGLISH, type Language, LANGUAGES } from "../builder/messages/languages";
import { watchSources } from "../builder/watch/sources";
import { BadInput, messageOf } from "../files/bad-input";
import { progress } from "../files/progress";
import { type BuildStatus, STATUS_FILE } from "../simulator/client/manifest";
import { freshGameFiles, gameFiles } from "./game-files";
import { serve } from "./server";
import { pageFiles } from "./site";

/** Each further language is built when the page first asks for it. */
export async function serveGames(
  games: string[],
  port: number,
  chosen: Language | undefined,
): ReturnType<typeof serve> {
  const first = chosen ?? ENGLISH;
  const languages = [...new Set([first, ...LANGUAGES])];
  const offer = {
    listed: games.length === 0,
    followsBrowser: chosen === undefined,
    languages,
    isWatched: true,
  };
  const site = new Map([...(await pageFiles()), ...(await gameFiles(games, first, offer))]);
  let added = new Map([[first, Promise.resolve()]]);
  let status: BuildStatus = { build: 0 };
  let hasChanged = false;

  const add = async (language: Language): Promise<void> => {
    const outcome = hasChanged
      ? await freshGameFiles(games, language, offer)
      : { result: await gameFiles(games, language, offer) };
    if (outcome.problem !== undefined) throw new BadInput(outcome.problem);
    for (const [path, file] of outcome.result) site.set(path, file);
  };
  const rebuild = async (): Promise<void> => {
    hasChanged = true;
    status = { ...status, isBuilding: true };
    try {
      await add(first);
      added = new Map([[first, Promise.resolve()]]);
      status = { build: status.build + 1 };
      progress("The table is built again, and the page reloads.");
    } catch (error) {
      status = { build: status.build, problem: messageOf(error) };
      progress(`${messageOf(error)}\nThe page keeps the last table that worked.`);
    }
  };

  const served = await serve(site, port, async (path) => {
    if (path === STATUS_FILE) site.set(path, { type: "application/json", body: JSON.stringify(status) });
    const language = languages.find((code) => path === `${code}/tables.json`);
    if (language === undefined) return;
    if (!added.has(language)) added.set(language, add(language));
    await added.get(language);
  });
  await new Promise((onReady) => {
    watchSources((games.length === 0 ? GAME_IDS : games).map(folderNamed), {
      onChange: rebuild,
      onReady,
      onProblem: progress,
    });
  });
  return served;
}
