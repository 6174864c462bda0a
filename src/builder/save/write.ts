// The files that a built table is written as.
import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { BadInput } from "../../files/bad-input";
import { type UserFile, writeUserFiles } from "../../files/write/files";
import { receiptsIn } from "../../files/write/receipts";
import type { AddressForm } from "../../table/addresses";
import type { Save } from "../../tts/save";
import type { GameTooling } from "../game-tooling";
import { hostedAddress, localAddress } from "./addresses";
import { assetsOf, buildTable, type BuiltTable, saveOf } from "./build";

/** The paths in `contents` are relative to `folder`. */
export function filesIn(folder: string, contents: Iterable<readonly [string, Buffer | string]>): UserFile[] {
  return Array.from(contents, ([path, content]) => ({ path: resolve(folder, path), content }));
}

/** Images and models go into `folder/images`. Old ones are left there, since old saved games still use them. */
export function imageFiles(table: BuiltTable, folder: string): UserFile[] {
  return filesIn(
    folder,
    assetsOf(table).map((asset) => [`images/${asset.file}`, "png" in asset ? asset.png : asset.obj]),
  );
}

export function optional(files: readonly UserFile[]): UserFile[] {
  return files.map((file) => ({ ...file, isOptional: true }));
}

/** Returns a save whose images are in `folder/images`, or under `imageBase` if that is given. */
export function saveIn(table: BuiltTable, folder: string, imageBase?: string, form?: AddressForm): Save {
  return saveOf(table, (file) =>
    imageBase === undefined
      ? localAddress(resolve(folder, "images", file), form)
      : hostedAddress(imageBase, file),
  );
}

export function writeFolder(folder: string, files: readonly UserFile[], force?: boolean): string[] {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new BadInput(`${folder}: a part of the path is not a folder`);
  return writeUserFiles(files, { receipts: receiptsIn(folder), force });
}

/** Writes the images, except any that the user has edited, and returns a save that refers to them. */
export function writeImages(table: BuiltTable, folder: string): Save {
  writeFolder(folder, optional(imageFiles(table, folder)));
  return saveIn(table, folder);
}

/** Builds a save whose images are in a temporary folder, which is deleted when the process exits. */
export async function scratchSave(tooling: GameTooling): Promise<Save> {
  const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
  process.once("exit", () => {
    rmSync(folder, { recursive: true, force: true });
  });
  return writeImages(await buildTable(tooling), folder);
}
