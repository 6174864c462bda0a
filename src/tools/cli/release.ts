// The commands for whoever publishes: release, site and check.
import { resolve } from "node:path";
import { shown } from "../../input/schema";
import { gamesNamed } from "../games";
import { readSave } from "../input/files";
import { progress } from "../progress";
import { descriptionOf } from "../release/description";
import { licenceFiles } from "../release/licences";
import { localPathsIn } from "../release/local-paths";
import { buildTable, saveText } from "../save/build";
import { filesIn, imageFiles, saveIn, writeFolder } from "../save/write";
import { addTables, pageFiles, shownTable } from "../serve/site";
import { type Language, LANGUAGES } from "../text/languages";

interface Flags {
  out: string;
  imageBase?: string;
  site?: string;
  lang?: Language;
  force?: boolean;
}

export async function release(games: string[], { out, imageBase, site, lang, force }: Flags): Promise<void> {
  const kits = gamesNamed(games, lang);
  const files = filesIn(out, licenceFiles());
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the image libraries are slow to load
  const { previewOf } = require("../release/preview") as typeof import("../release/preview");
  for (const kit of kits) {
    const { id } = kit.table.rules;
    const table = await buildTable(kit);
    progress(`Picturing ${id}`);
    const own = filesIn(out, [
      [`${id}.json`, saveText(saveIn(table, out, imageBase))],
      [`${id}.png`, table.thumbnail],
      [`${id}-workshop.txt`, descriptionOf(kit, site)],
      [`${id}-preview.jpg`, await previewOf(table)],
    ]);
    files.push(...imageFiles(table, out), ...own);
  }
  writeFolder(out, files, force);
  for (const { table } of kits) console.log(`Released ${resolve(out, `${table.rules.id}.json`)}`);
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
  const editions = offer.languages.map((language) => [language, gamesNamed(games, language)] as const);
  const files = await pageFiles();
  for (const [language, kits] of editions) {
    const tables = [];
    for (const kit of kits) tables.push(shownTable(await buildTable(kit)));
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
