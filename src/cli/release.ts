// The commands for whoever publishes: release, site and check.
import { resolve } from "node:path";
import { compiledGames } from "../builder/compiled-game";
import { gamesNamed } from "../builder/games";
import { type Language, LANGUAGES } from "../builder/messages/languages";
import { descriptionOf, type Links } from "../builder/release/description";
import { licenceFiles } from "../builder/release/licences";
import { localPathsIn } from "../builder/release/local-paths";
import { buildTable, saveText } from "../builder/save/build";
import { filesIn, imageFiles, saveIn, writeFolder } from "../builder/save/write";
import { progress } from "../files/progress";
import { readSave } from "../files/read/files";
import { shown } from "../files/schema";
import { canLaunchChromium } from "../web/chromium";
import { addTables, pageFiles, shownTable } from "../web/site";

interface Flags extends Links {
  out: string;
  imageBase?: string;
  lang?: Language;
  force?: boolean;
}

export async function release(games: string[], flags: Flags): Promise<void> {
  const { out, imageBase, bugs, lang, force } = flags;
  const toolings = await compiledGames(games, lang);
  const files = filesIn(out, licenceFiles());
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the image libraries are slow to load
  const { previewOf } = require("../web/preview") as typeof import("../web/preview");
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the image libraries are slow to load
  const { galleryOf } = require("../web/gallery") as typeof import("../web/gallery");
  const hasBrowser = canLaunchChromium();
  for (const tooling of toolings) {
    const { id } = tooling.table.rules;
    const table = await buildTable(tooling, bugs);
    progress(`Picturing ${id}`);
    const gallery = hasBrowser ? await galleryOf(tooling) : [];
    const own = filesIn(out, [
      [`${id}.json`, saveText(saveIn(table, out, imageBase))],
      [`${id}.png`, table.thumbnail],
      [`${id}-workshop.txt`, descriptionOf(tooling, flags)],
      [`${id}-preview.jpg`, await previewOf(table)],
      ...gallery.map((picture, index) => [`${id}-gallery-${index + 1}.jpg`, picture] as const),
    ]);
    files.push(...imageFiles(table, out), ...own);
  }
  writeFolder(out, files, force);
  for (const { table } of toolings) console.log(`Released ${resolve(out, `${table.rules.id}.json`)}`);
  if (!hasBrowser)
    console.log(
      "There is no gallery, and the covers are flat. 3D pictures need Chromium and playwright-core.",
    );
  console.log(
    imageBase === undefined
      ? "The saves name images on this computer. Use Upload All before you share one, or give --image-base."
      : `Put the files of ${resolve(out, "images")} at ${imageBase}`,
  );
}

export async function site(
  games: string[],
  { out, lang = LANGUAGES, force }: { out: string; lang?: Language[]; force?: boolean },
): Promise<void> {
  const offer = { listed: true, followsBrowser: true, languages: [...new Set(lang)] };
  await compiledGames(games);
  const editions = offer.languages.map((language) => [language, gamesNamed(games, language)] as const);
  const files = await pageFiles();
  for (const [language, toolings] of editions) {
    const tables = [];
    for (const tooling of toolings) tables.push(shownTable(await buildTable(tooling)));
    addTables(files, tables, language, offer);
  }
  const contents = Array.from(files, ([path, { body }]) => [path, body] as const);
  writeFolder(out, filesIn(out, [...contents, ...licenceFiles()]), force);
  console.log(`Wrote ${resolve(out)}. Any static host can serve it, from any path.`);
}

export function check(saves: string[]): void {
  for (const save of saves) {
    const paths = localPathsIn(readSave(save));
    const [first] = paths;
    if (first === undefined) console.log(`${save}: no local path`);
    else {
      console.log(
        `${save}: local paths: ${paths.length}. The first is ${shown(first.path)}, in ${shown(first.place)}`,
      );
      process.exitCode = 1;
    }
  }
}
