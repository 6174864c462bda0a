import { dirname, resolve } from "node:path";
import { compiledFolders } from "../builder/compiled-game";
import { gameIn } from "../builder/games";
import type { Language } from "../builder/messages/languages";
import { isHosted } from "../builder/save/addresses";
import {
  assetsOf,
  bugsOfScript,
  buildTable,
  type BuiltTable,
  languageOfScript,
  saveText,
} from "../builder/save/build";
import { chosenFormIn } from "../builder/save/install";
import { imageFiles, optional, saveIn } from "../builder/save/write";
import { BadInput } from "../files/bad-input";
import { isSameFile, readSave } from "../files/read/files";
import { shown } from "../files/schema";
import { freeName, writeUserFiles } from "../files/write/files";
import { receiptsFor } from "../files/write/receipts";
import { savedGameIn } from "../formats/saved-game";
import { carriedOver } from "../simulator/client/carry-over";
import { identityOf } from "../simulator/client/identity";
import { fileNameOf, imagesOf, mapImages } from "../simulator/client/images";
import type { AddressForm } from "../table/addresses";
import { addressOf, identify } from "../table/ui/objects";
import type { Save } from "../tts/save";

interface Flags {
  out?: string;
  imageBase?: string;
  lang?: Language;
  addressForm?: AddressForm;
  force?: boolean;
  game?: string[];
  /** `--no-mod` makes it false. */
  mod?: string | false;
}

/** Maps each image and model to its address in the old save. An uploaded one is recognised by its keeper. */
function hostedIn(old: Save, table: BuiltTable): Map<string, string> {
  const assets = assetsOf(table);
  const named = imagesOf(old).map((address) => [fileNameOf(address), address] as const);
  const kept = old.ObjectStates.flatMap((object) => {
    const identity = identify(object.GMNotes ?? "");
    const asset = assets.find(
      ({ name, hash }) => name === identity?.appearanceId && hash === identity.imageHash,
    );
    return asset === undefined ? [] : [[asset.file, addressOf(object) ?? ""] as const];
  });
  return new Map([...named, ...kept].filter(([, address]) => isHosted(address)));
}

export async function upgrade(path: string, flags: Flags): Promise<void> {
  const old = readSave(path);
  const { mod } = identityOf(old.LuaScript ?? "");
  if (mod !== undefined && flags.mod === undefined)
    throw new BadInput(
      `${path}: it was built with the mod ${shown(mod)}; name its folder with --mod, or drop it with --no-mod`,
    );
  const saved = savedGameIn(old, path, await compiledFolders(flags.game), flags.mod === false);
  const was = gameIn(saved.tooling.folder, languageOfScript(old.LuaScript ?? ""));
  const tooling = gameIn(saved.tooling.folder, flags.lang ?? was.catalogue.language);
  const out = flags.out ?? freeName((suffix) => `${path.replace(/\.json$/i, "")}-upgraded${suffix}.json`);
  if (isSameFile(path, out)) throw new BadInput(`--out ${out}: that is the original, which is always kept`);
  const table = await buildTable(tooling, bugsOfScript(old.LuaScript ?? ""));
  const folder = dirname(out);
  const hosted = flags.imageBase === undefined ? hostedIn(old, table) : new Map<string, string>();
  const fresh = mapImages(
    saveIn(table, folder, flags.imageBase, flags.addressForm ?? chosenFormIn(folder)),
    (address) => hosted.get(fileNameOf(address)) ?? address,
  );
  const save = { ...carriedOver(old, fresh, was.notebook()), LuaScriptState: saved.text };
  const files = [...optional(imageFiles(table, folder)), { path: out, content: saveText(save) }];
  writeUserFiles(files, { receipts: receiptsFor(`upgrade ${resolve(path)}`, out), force: flags.force });
  console.log(`Upgraded to ${resolve(out)}`);
  const assets = assetsOf(table);
  const local = assets.filter(({ file }) => !hosted.has(file)).length;
  if (hosted.size > 0 && local > 0)
    console.log(
      `New images and models, which are files on this computer: ${local} of ${assets.length}. Press Upload All again before guests join.`,
    );
}
