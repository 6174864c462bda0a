import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileNameOf, imagesOf, mapImages } from "../../driver/images";
import { BadInput } from "../../input/bad-input";
import { identify } from "../../table/objects";
import type { Save } from "../../tts/save";
import { writeWhole } from "../cache";
import { onUserPath, readSave } from "../input/files";
import { savedGameIn } from "../play/saved-game";
import { buildTable, saveText } from "../save/build";
import { writeImages } from "../save/write";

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

/** The new table draws the game from its state. What the players added to the old one comes along. */
function carriedOver(old: Save, fresh: Save): Save {
  const hosted = new Map(
    imagesOf(old)
      .filter((address) => /^https?:/.test(address))
      .map((address) => [fileNameOf(address), address]),
  );
  const table = mapImages(fresh, (address) => hosted.get(fileNameOf(address)) ?? address);
  const theirs = old.ObjectStates.filter(({ GMNotes }) => identify(GMNotes ?? "") === undefined);
  const ours = Object.values(table.TabStates ?? {});
  const added = Object.values(old.TabStates ?? {}).filter(
    (tab) => !ours.some(({ title }) => title === tab.title),
  );
  return {
    ...table,
    SaveName: old.SaveName ?? table.SaveName,
    LuaScriptState: old.LuaScriptState ?? "",
    TabStates: Object.fromEntries([...ours, ...added].map((tab, id) => [id, { ...tab, id }])),
    ObjectStates: [...table.ObjectStates, ...theirs],
  };
}

export async function upgrade(path: string, flags: { out?: string }): Promise<void> {
  const old = readSave(path);
  const { kit } = savedGameIn(old, path);
  const out = flags.out ?? freeNameBeside(path);
  if (isSameFile(path, out)) throw new BadInput(`--out ${out}: that is the original, which is always kept`);
  const save = carriedOver(old, writeImages(await buildTable(kit), dirname(out)));
  onUserPath(out, () => writeWhole(out, saveText(save)));
  console.log(`Upgraded to ${resolve(out)}`);
}
