import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileNameOf, imagesOf, mapImages } from "../../driver/images";
import { BadInput } from "../../input/bad-input";
import type { AddressForm } from "../../table/addresses";
import { identify } from "../../table/objects";
import type { Save } from "../../tts/save";
import { writeWhole } from "../cache";
import { gameNamed } from "../games";
import { onUserPath, readSave } from "../input/files";
import type { Kit } from "../kit";
import { savedGameIn } from "../play/saved-game";
import { isHosted } from "../save/addresses";
import { type BuiltTable, buildTable, languageOfScript, saveText } from "../save/build";
import { chosenFormIn } from "../save/install";
import { writeImages } from "../save/write";
import type { Language } from "../text/languages";

function freeNameBeside(path: string): string {
  const name = (number: number): string =>
    `${path.replace(/\.json$/i, "")}-upgraded${number === 1 ? "" : `-${number}`}.json`;
  let number = 1;
  while (existsSync(name(number))) number += 1;
  return name(number);
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) =>
    onUserPath(path, () => statSync(path, { throwIfNoEntry: false })),
  );
  return first?.ino === second?.ino && first?.dev === second?.dev;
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

/** The new table draws the game from its state. What the players added to the old one comes along. */
function carriedOver(old: Save, was: Kit, fresh: Save, hosted: Map<string, string>): Save {
  const table = mapImages(fresh, (address) => hosted.get(fileNameOf(address)) ?? address);
  const theirs = old.ObjectStates.filter(({ GMNotes }) => identify(GMNotes ?? "") === undefined);
  const ours = Object.values(table.TabStates ?? {});
  const replaced = was.notebook().map(({ title }) => title);
  const added = Object.values(old.TabStates ?? {}).filter(({ title }) => !replaced.includes(title));
  const isRenamed = old.SaveName !== undefined && old.SaveName !== was.table.words.title;
  return {
    ...table,
    SaveName: isRenamed ? old.SaveName : table.SaveName,
    LuaScriptState: old.LuaScriptState ?? "",
    TabStates: Object.fromEntries([...ours, ...added].map((tab, id) => [id, { ...tab, id }])),
    ObjectStates: [...table.ObjectStates, ...theirs],
  };
}

export async function upgrade(
  path: string,
  flags: { out?: string; imageBase?: string; lang?: Language; addressForm?: AddressForm },
): Promise<void> {
  const old = readSave(path);
  const { id } = savedGameIn(old, path).kit.table.rules;
  const was = gameNamed(id, languageOfScript(old.LuaScript ?? ""));
  const kit = gameNamed(id, flags.lang ?? was.catalogue.language);
  const out = flags.out ?? freeNameBeside(path);
  if (isSameFile(path, out)) throw new BadInput(`--out ${out}: that is the original, which is always kept`);
  const table = await buildTable(kit);
  const hosted = hostedIn(old, table);
  const form = flags.addressForm ?? chosenFormIn(dirname(out));
  const fresh = writeImages(table, dirname(out), flags.imageBase, form);
  const save = carriedOver(
    old,
    was,
    fresh,
    flags.imageBase === undefined ? hosted : new Map<string, string>(),
  );
  onUserPath(out, () => writeWhole(out, saveText(save)));
  console.log(`Upgraded to ${resolve(out)}`);
  const local = table.images.filter(({ file }) => !hosted.has(file)).length;
  if (hosted.size > 0 && local > 0 && flags.imageBase === undefined)
    console.log(
      `New images, which are files on this computer: ${local} of ${table.images.length}. Press Upload All again before guests join.`,
    );
}
