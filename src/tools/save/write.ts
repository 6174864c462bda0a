import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Save } from "../../tts/save";
import { writeWhole } from "../cache";
import { onUserPath } from "../input/files";
import type { Kit } from "../kit";
import { localAddress } from "./addresses";
import { type BuiltTable, buildTable, saveOf, saveText } from "./build";

/** Puts the images in `folder/images`, and gives the save that names them. Old images stay, for old saved games. */
export function writeImages(table: BuiltTable, folder: string, imageBase?: string): Save {
  const images = resolve(folder, "images");
  onUserPath(folder, () => {
    mkdirSync(images, { recursive: true });
    for (const { file, png } of table.images) writeWhole(join(images, file), png);
  });
  return saveOf(table, (file) =>
    imageBase === undefined ? localAddress(join(images, file)) : `${imageBase.replace(/\/+$/, "")}/${file}`,
  );
}

/** Gives the path of the save. */
export function writeTable(table: BuiltTable, folder: string, imageBase?: string): string {
  const save = writeImages(table, folder, imageBase);
  const base = resolve(folder, table.kit.table.rules.id);
  onUserPath(folder, () => {
    writeWhole(`${base}.json`, saveText(save));
    writeWhole(`${base}.png`, table.thumbnail);
    writeWhole(`${base}.lua`, table.script);
  });
  return `${base}.json`;
}

/** A freshly built save whose images last as long as this process. */
export async function scratchSave(kit: Kit): Promise<Save> {
  const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
  process.once("exit", () => {
    rmSync(folder, { recursive: true, force: true });
  });
  return writeImages(await buildTable(kit), folder);
}
