import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { findFolder, GAME_IDS } from "../builder/games";
import type { Language } from "../builder/messages/languages";
import { chosenMod } from "../builder/mods/chosen";
import { languageOfScript } from "../builder/save/build";
import { BadInput } from "../files/bad-input";
import { progress } from "../files/progress";
import { readSave } from "../files/read/files";
import { serveGames } from "../web/game-server";
import { serve } from "../web/server";
import { shownSave, siteOf } from "../web/site";

type Served = ReturnType<typeof serve>;

/** Tells a save from a game, and refuses what is neither. */
export function isSavePath(target: string): boolean {
  if (findFolder(target) !== undefined) return false;
  const stats = statSync(target, { throwIfNoEntry: false });
  if (stats !== undefined) return !stats.isDirectory();
  throw new BadInput(
    `${target}: it is neither a file nor a game (a game's folder, or ${GAME_IDS.join(", ")})`,
  );
}

export async function openInBrowser(address: string): Promise<void> {
  const { default: open } = await import("open");
  await open(address).catch(() => {
    progress("No browser could be started. Open the address yourself.");
  });
}

/** A save is served unchanged, in its own language. */
async function serveSave(path: string, port: number): Served {
  const id = basename(path)
    .replace(/\.json$/i, "")
    .replace(/[^\w-]+/g, "-");
  const save = readSave(path);
  return serve(
    await siteOf([shownSave(id, save, dirname(path))], false, languageOfScript(save.LuaScript ?? "")),
    port,
  );
}

export async function play(
  target: string | undefined,
  flags: { port: number; open: boolean; lang?: Language },
): Promise<void> {
  const isSave = target !== undefined && isSavePath(target);
  if (isSave && flags.lang !== undefined)
    throw new BadInput(`--lang: a save keeps its language; change it with upgrade --lang ${flags.lang}`);
  if (isSave && chosenMod() !== undefined)
    throw new BadInput("--mod: a save keeps its cards and pictures; change them with upgrade --mod");
  const { address } = await (isSave
    ? serveSave(target, flags.port)
    : serveGames(target === undefined ? [] : [target], flags.port, flags.lang));
  console.log(address);
  progress("The table is at that address until you press Ctrl+C.");
  if (flags.open) await openInBrowser(address);
}
