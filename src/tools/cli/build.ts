// The commands that write saves: build, install, and the two together for `npm start`.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { BadInput } from "../../input/bad-input";
import type { AddressForm } from "../../table/addresses";
import { GAME_IDS, gameNamed, gamesNamed } from "../games";
import { OUTPUT } from "../project";
import { type BuiltTable, buildTable } from "../save/build";
import { installTable, subfolderOf } from "../save/install";
import { findSavesFolders } from "../save/saves-folder";
import { writeTable } from "../save/write";
import { ENGLISH, type Language } from "../text/languages";

function howToLoad(language: Language): string {
  return `In Tabletop Simulator, choose Create, then Games, Save & Load, and open the folder ${subfolderOf(language)}.`;
}

export async function build(
  games: string[],
  flags: { out: string; lang?: Language; imageBase?: string },
): Promise<void> {
  for (const kit of gamesNamed(games, flags.lang))
    console.log(`Built ${writeTable(await buildTable(kit), flags.out, flags.imageBase)}`);
}

function installInto(folders: readonly string[], table: BuiltTable, form?: AddressForm): void {
  for (const folder of folders) {
    const { path, kept } = installTable(table, folder, form);
    for (const file of kept) console.log(`Kept ${file}, which holds a saved game.`);
    console.log(`Installed ${path}`);
  }
}

export async function install(
  games: string[],
  { saves, lang = ENGLISH, addressForm }: { saves?: string; lang?: Language; addressForm?: AddressForm },
): Promise<void> {
  const kits = gamesNamed(games, lang);
  const folders = saves === undefined ? findSavesFolders() : [saves];
  if (folders.length === 0)
    throw new BadInput(
      "Tabletop Simulator's Saves folder was not found; run the game once, or name the folder with --saves",
    );
  // TTS makes Saves only when it first needs it, but a longer path that is missing is a slip of the pen.
  if (saves !== undefined && !existsSync(dirname(resolve(saves))))
    throw new BadInput(`--saves ${saves}: there is no such folder`);
  for (const kit of kits) installInto(folders, await buildTable(kit), addressForm);
  console.log(howToLoad(lang));
}

export async function start(): Promise<void> {
  const folders = findSavesFolders();
  for (const id of GAME_IDS) {
    const kit = gameNamed(id);
    const table = await buildTable(kit);
    console.log(`${kit.table.words.title} is ready to load: ${writeTable(table, OUTPUT)}`);
    installInto(folders, table);
  }
  if (folders.length > 0) {
    console.log(howToLoad(ENGLISH));
  } else {
    console.log(
      "Tabletop Simulator was not found on this computer. If it is here, run: npx tablewright install --saves DIR",
    );
    console.log("To try a table in your browser, run: npx tablewright play");
  }
}
