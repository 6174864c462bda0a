// The commands that write saves: build, install, and the two together for `npm start`.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { compiledGames } from "../builder/compiled-game";
import type { GameTooling } from "../builder/game-tooling";
import { allGames } from "../builder/games";
import { ENGLISH, type Language } from "../builder/messages/languages";
import { buildTable, type BuiltTable, saveText } from "../builder/save/build";
import { installTables, type Placed, placeTables, subfolderOf } from "../builder/save/install";
import { findSavesFolders } from "../builder/save/saves-folder";
import { filesIn, imageFiles, saveIn, writeFolder } from "../builder/save/write";
import { at } from "../engine/lists";
import { BadInput } from "../files/bad-input";
import { OUTPUT } from "../files/project";
import { receiptsIn } from "../files/write/receipts";
import type { AddressForm } from "../table/addresses";

function howToLoad(language: Language): string {
  return `In Tabletop Simulator, choose Create, then Games, Save & Load, and open the folder ${subfolderOf(language)}.`;
}

async function buildTables(toolings: readonly GameTooling[], bugs?: string): Promise<BuiltTable[]> {
  const tables: BuiltTable[] = [];
  for (const tooling of toolings) tables.push(await buildTable(tooling, bugs));
  return tables;
}

export async function build(
  games: string[],
  { out, lang, imageBase, force }: { out: string; lang?: Language; imageBase?: string; force?: boolean },
): Promise<void> {
  const tables = await buildTables(await compiledGames(games, lang));
  const files = tables.flatMap((table) => {
    const { id } = table.tooling.table.rules;
    const own = filesIn(out, [
      [`${id}.json`, saveText(saveIn(table, out, imageBase))],
      [`${id}.png`, table.thumbnail],
      [`${id}.lua`, table.script],
    ]);
    return [...imageFiles(table, out), ...own];
  });
  writeFolder(out, files, force);
  for (const { tooling } of tables) console.log(`Built ${resolve(out, `${tooling.table.rules.id}.json`)}`);
}

function reportKept({ kept }: Placed): void {
  for (const file of kept)
    console.log(`Kept ${file}, which this command did not write, or which has changed since.`);
}

function installInto(
  folders: readonly string[],
  tables: readonly BuiltTable[],
  form?: AddressForm,
  force?: boolean,
): void {
  for (const folder of folders) {
    const placed = installTables(tables, folder, { form, force });
    reportKept(placed);
    for (const path of placed.paths) console.log(`Installed ${path}`);
  }
}

interface InstallFlags {
  saves?: string;
  lang?: Language;
  addressForm?: AddressForm;
  bugs?: string;
  force?: boolean;
}

export async function install(
  games: string[],
  { saves, lang = ENGLISH, addressForm, bugs, force }: InstallFlags,
): Promise<void> {
  const toolings = await compiledGames(games, lang);
  const folders = saves === undefined ? findSavesFolders() : [saves];
  if (folders.length === 0)
    throw new BadInput(
      "Tabletop Simulator's Saves folder was not found; run the game once, or name the folder with --saves",
    );
  // TTS creates the Saves folder only when it needs it, but a missing parent folder is probably a typo.
  if (saves !== undefined && !existsSync(dirname(resolve(saves))))
    throw new BadInput(`--saves ${saves}: there is no such folder`);
  installInto(folders, await buildTables(toolings, bugs), addressForm, force);
  console.log(howToLoad(lang));
}

export async function start(): Promise<void> {
  const folders = findSavesFolders();
  const tables = await buildTables(allGames());
  const placed = placeTables(tables, OUTPUT, { receipts: receiptsIn(OUTPUT), withScripts: true });
  reportKept(placed);
  tables.forEach(({ tooling }, index) =>
    console.log(`${tooling.table.words.title} is ready to load: ${at(placed.paths, index)}`),
  );
  installInto(folders, tables);
  if (folders.length > 0) {
    console.log(howToLoad(ENGLISH));
  } else {
    console.log(
      "Tabletop Simulator was not found on this computer. If it is here, run: npx tablewright install --saves DIR",
    );
    console.log("To try a table in your browser, run: npx tablewright play");
  }
}
