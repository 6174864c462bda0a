import { dirname, resolve } from "node:path";
import { carriedOver } from "../../driver/carry-over";
import { fileNameOf, imagesOf, mapImages } from "../../driver/images";
import { BadInput } from "../../input/bad-input";
import type { AddressForm } from "../../table/addresses";
import { identify } from "../../table/objects";
import type { Save } from "../../tts/save";
import { gameNamed } from "../games";
import { isSameFile, readSave } from "../input/files";
import { freeName, writeUserFiles } from "../output/files";
import { receiptsFor } from "../output/receipts";
import { savedGameIn } from "../play/saved-game";
import { isHosted } from "../save/addresses";
import { type BuiltTable, buildTable, languageOfScript, saveText } from "../save/build";
import { chosenFormIn } from "../save/install";
import { imageFiles, optional, saveIn } from "../save/write";
import type { Language } from "../text/languages";

interface Flags {
  out?: string;
  imageBase?: string;
  lang?: Language;
  addressForm?: AddressForm;
  force?: boolean;
}

/** By file, the address at which the old save has that very image. An uploaded one is known by its keeper. */
function hostedIn(old: Save, { images }: BuiltTable): Map<string, string> {
  const named = imagesOf(old).map((address) => [fileNameOf(address), address] as const);
  const kept = old.ObjectStates.flatMap(({ GMNotes, CustomImage }) => {
    const identity = identify(GMNotes ?? "");
    const image = images.find(({ name, hash }) => name === identity?.lookId && hash === identity.imageHash);
    return image === undefined ? [] : [[image.file, CustomImage?.ImageURL ?? ""] as const];
  });
  return new Map([...named, ...kept].filter(([, address]) => isHosted(address)));
}

export async function upgrade(path: string, flags: Flags): Promise<void> {
  const old = readSave(path);
  const saved = savedGameIn(old, path);
  const { id } = saved.kit.table.rules;
  const was = gameNamed(id, languageOfScript(old.LuaScript ?? ""));
  const kit = gameNamed(id, flags.lang ?? was.catalogue.language);
  const out = flags.out ?? freeName((suffix) => `${path.replace(/\.json$/i, "")}-upgraded${suffix}.json`);
  if (isSameFile(path, out)) throw new BadInput(`--out ${out}: that is the original, which is always kept`);
  const table = await buildTable(kit);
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
  const local = table.images.filter(({ file }) => !hosted.has(file)).length;
  if (hosted.size > 0 && local > 0)
    console.log(
      `New images, which are files on this computer: ${local} of ${table.images.length}. Press Upload All again before guests join.`,
    );
}
