import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { AddressForm } from "../../table/addresses";
import type { Save } from "../../tts/save";
import { writeChanged } from "../cache";
import { onUserPath } from "../input/files";
import type { Kit } from "../kit";
import { hostedAddress, localAddress } from "./addresses";
import { type BuiltTable, buildTable, saveOf, saveText } from "./build";

/** By their paths inside the folder. Other files there are left alone. */
export function writeFiles(folder: string, files: Iterable<readonly [string, Buffer | string]>): void {
  onUserPath(folder, () => {
    for (const [path, content] of files) {
      mkdirSync(dirname(resolve(folder, path)), { recursive: true });
      writeChanged(resolve(folder, path), content);
    }
  });
}

/** Puts the images in `folder/images`, and gives the save that names them. Old images stay, for old saved games. */
export function writeImages(table: BuiltTable, folder: string, imageBase?: string, form?: AddressForm): Save {
  const images = resolve(folder, "images");
  writeFiles(
    folder,
    table.images.map(({ file, png }) => [`images/${file}`, png]),
  );
  return saveOf(table, (file) =>
    imageBase === undefined ? localAddress(join(images, file), form) : hostedAddress(imageBase, file),
  );
}

/** Gives the path of the save. */
export function writeTable(table: BuiltTable, folder: string, imageBase?: string): string {
  const save = writeImages(table, folder, imageBase);
  const { id } = table.kit.table.rules;
  writeFiles(folder, [
    [`${id}.json`, saveText(save)],
    [`${id}.png`, table.thumbnail],
    [`${id}.lua`, table.script],
  ]);
  return resolve(folder, `${id}.json`);
}

/** A freshly built save whose images last as long as this process. */
export async function scratchSave(kit: Kit): Promise<Save> {
  const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
  process.once("exit", () => {
    rmSync(folder, { recursive: true, force: true });
  });
  return writeImages(await buildTable(kit), folder);
}
