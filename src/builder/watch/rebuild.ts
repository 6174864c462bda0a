// Builds the script and the UI that `watch` sends to TTS.
import { join } from "node:path";
import { findLanguage, type Language } from "../messages/languages";
import { shownPath } from "../sources";
import { answerParent, type Outcome, runInChild } from "./child";

/** Where the compiler sees a game that is not built in. */
const OUTSIDE = "src/games/outside/";

export interface Rebuilt {
  script: string;
  ui: string;
  origins: string[];
  /** The names of the image and model files, which change with their content. */
  images: string;
}

export function rebuild(folder: string, language: Language): Promise<Outcome<Rebuilt>> {
  return runInChild(join(__dirname, "rebuild.ts"), [folder, language]);
}

/* eslint-disable @typescript-eslint/no-require-imports -- a source that cannot be loaded is an outcome too */
async function build([folder = "", language = ""]: string[]): Promise<Rebuilt> {
  const { gameIn } = require("../games") as typeof import("../games");
  const { compiledTable } = require("../lua/bundles") as typeof import("../lua/bundles");
  const { assetsOf, buildTable } = require("../save/build") as typeof import("../save/build");
  const { screenXml } = require("../save/screen") as typeof import("../save/screen");
  // Compilation comes first, because it gives the clearest errors.
  const { origins } = await compiledTable(folder);
  const table = await buildTable(gameIn(folder, findLanguage(language)));
  return {
    script: `TABLEWRIGHT_WATCHED = true ${table.script}`,
    ui: screenXml(table.tooling.table),
    origins: origins.map((origin) => origin.replace(OUTSIDE, () => `${shownPath(folder)}/`)),
    images: assetsOf(table)
      .map(({ file }) => file)
      .join(),
  };
}
/* eslint-enable @typescript-eslint/no-require-imports */

if (require.main === module) answerParent(build);
