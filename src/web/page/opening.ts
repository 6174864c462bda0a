// Handles the Open save button. It test-loads the file, finds its game's table, and asks before replacing a
// game.
import { BadInput } from "../../files/bad-input";
import { gameOf, identityOf } from "../../simulator/client/identity";
import type { Manifest } from "../../simulator/client/manifest";
import type { Save } from "../../tts/save";
import { Keeper, onTable, OPENED } from "./keeping";
import { words } from "./language";
import type { FromWorker, ToWorker } from "./messages";
import { gameIn, saveIn } from "./save-files";
import { firstViewer } from "./seats";
import { servedSave } from "./site";
import type { Table } from "./table";

/**
 * Loads a save in a hidden worker, and returns the state that its script saves. Rejects if the game is
 * unreadable.
 */
function triedState(save: Save, name: string): Promise<string | undefined> {
  const worker = new Worker("worker.js");
  const said: string[] = [];
  const tried = new Promise<string | undefined>((resolve, reject) => {
    const refuse = (cause: string): void => reject(new BadInput(`${name}: ${cause}`));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (data.kind === "heard") said.push(...data.errors, ...data.messages.map(({ text }) => text));
      if (data.kind === "failed") refuse(data.problem);
      // If one of our tables cannot read its game, it prints the reason and stops, so it has no menu.
      if (data.kind === "scene" && gameOf(save) !== undefined && data.scene.menu.length === 0)
        refuse(said[0] ?? words().noMenu);
      if (data.kind === "saved") resolve(data.save.LuaScriptState);
    };
  });
  worker.postMessage({
    kind: "load",
    save,
    people: [],
    viewer: "Grey",
    aspects: {},
    meshes: {},
  } satisfies ToWorker);
  worker.postMessage({ kind: "download" } satisfies ToWorker);
  return tried.finally(() => worker.terminate());
}

/** A save that was built from other data, or with another mod, would become a different game on the site's table. */
function hasSameData({ LuaScript }: Save, served: Save): boolean {
  const hashesIn = (script = ""): string[] => script.match(/\bdataHash=\d+/g) ?? [];
  const [hash] = hashesIn(LuaScript ?? "");
  const isSameMod = identityOf(LuaScript ?? "").mod === identityOf(served.LuaScript ?? "").mod;
  return hash === undefined || (isSameMod && hashesIn(served.LuaScript).includes(hash));
}

/**
 * A game is moved to the site's own table if possible, to get its images and the page's language. Any other
 * save runs unchanged.
 */
async function placeFor(save: Save, manifest: Manifest): Promise<[Save, Keeper]> {
  const listing = manifest.tables.find(({ id, isOurs }) => isOurs === true && id === gameOf(save));
  const served = listing === undefined ? undefined : await servedSave(manifest, listing);
  return listing !== undefined && served !== undefined && hasSameData(save, served)
    ? [onTable(save, served), new Keeper(listing, served)]
    : [save, new Keeper(OPENED)];
}

function mayOpen(table: Table, keeper: Keeper): boolean {
  const isHere = keeper.key === table.keeper.key;
  const there = keeper.kept();
  const losesThere = there !== undefined && there.isUntouched !== true;
  if (losesThere || (!table.isUntouched && (isHere || !table.isKept))) return confirm(words().reallyOpen);
  return table.isUntouched || confirm(words().reallyLeave);
}

export async function openSave(file: File, table: Table, manifest: Manifest): Promise<void> {
  const [save, keeper] = await placeFor(await saveIn(file), manifest);
  const state = await triedState(save, file.name);
  if (!mayOpen(table, keeper)) return;
  if (keeper.key !== table.keeper.key) {
    const address = new URL(location.href);
    address.searchParams.set("table", keeper.listing.id);
    history.pushState(undefined, "", address);
  }
  const game = gameIn(gameOf(save) === undefined ? save : { ...save, LuaScriptState: state });
  // Whoever has been playing a seat here stays in it, whichever seat the file was downloaded from.
  const viewer = table.hasChosenSeat || table.viewer === game.viewer ? table.viewer : firstViewer(game);
  await table.replace({ ...game, viewer }, keeper);
}
