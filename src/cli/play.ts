import { existsSync, statSync } from "node:fs";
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

/** A save is served unchanged, in its own language. */
async function serveSave(path: string, port: number): Served {
  if (!existsSync(path))
    throw new BadInput(
      `${path}: it is neither a file nor a game (a game's folder, or ${GAME_IDS.join(", ")})`,
    );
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
  const isSave =
    target !== undefined &&
    findFolder(target) === undefined &&
    statSync(target, { throwIfNoEntry: false })?.isDirectory() !== true;
  if (isSave && flags.lang !== undefined && existsSync(target))
    throw new BadInput(`--lang: a save keeps its language; change it with upgrade --lang ${flags.lang}`);
  if (isSave && chosenMod() !== undefined && existsSync(target))
    throw new BadInput("--mod: a save keeps its cards and pictures; change them with upgrade --mod");
  const { address } = await (isSave
    ? serveSave(target, flags.port)
    : serveGames(target === undefined ? [] : [target], flags.port, flags.lang));
  console.log(address);
  progress("The table is at that address until you press Ctrl+C.");
  if (!flags.open) return;
  const { default: open } = await import("open");
  await open(address).catch(() => {
    progress("No browser could be started. Open the address yourself.");
  });
}
