// A built table as a host runs it: its save, the files of its page, and how it loads.
import { simulatorBundle } from "../../builder/lua/bundles";
import { type BuiltTable, saveOf } from "../../builder/save/build";
import { aspectOfPng } from "../../builder/save/png";
import { freshLuck, LiveTable } from "../../simulator/client/live-table";
import { boundsOfMesh } from "../../simulator/client/meshes";
import type { LoadOptions } from "../../simulator/client/simulator";
import { standardLua } from "../../testing/load";
import type { Save } from "../../tts/save";
import { addTables, pageFiles, shownTable, type Site } from "../site";
import { KEEPER } from "./seating";

/** The page finds a file by the last part of its address. A real one would tell guests the host's folders. */
export const FILE_BASE = "https://table.invalid/";

export function hostedSave(table: BuiltTable): Save {
  return saveOf(table, (file) => FILE_BASE + file);
}

/** The page gets no save and runs no simulator. */
export async function hostedSite(table: BuiltTable): Promise<Site> {
  const site = await pageFiles();
  const { language } = table.tooling.catalogue;
  const offer = { listed: false, followsBrowser: false, isHosted: true, languages: [language] };
  addTables(site, [shownTable(table, hostedSave(table))], language, offer);
  return new Map(
    [...site].filter(([path]) => !/^saves\/|^(worker\.js|lua\.wasm|simulator\.lua)$/.test(path)),
  );
}

function measured<Asset extends { file: string }, Measure>(
  assets: readonly Asset[],
  measure: (asset: Asset) => Measure | undefined,
): Record<string, Measure> {
  return Object.fromEntries(
    assets.flatMap((asset) => {
      const size = measure(asset);
      return size === undefined ? [] : [[FILE_BASE + asset.file, size]];
    }),
  );
}

export async function loadHosted(
  { images, models }: BuiltTable,
  save: Save,
  luck: LoadOptions = freshLuck(),
): Promise<LiveTable> {
  const aspects = measured(images, ({ png }) => aspectOfPng(png));
  const meshes = measured(models, ({ obj }) => boundsOfMesh(obj.toString()));
  const vm = await standardLua(await simulatorBundle());
  return LiveTable.load(vm, save, { ...luck, aspects, meshes, people: [KEEPER] });
}
