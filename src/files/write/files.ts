// The one way in which a command writes a user's files: whole or not at all, and never over something of theirs.
import { accessSync, constants, existsSync, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { BadInput } from "../bad-input";
import { hashOf } from "../hash";
import { MAX_BYTES } from "../json";
import { onUserPath } from "../read/files";
import { addReceipts, hashesIn } from "./receipts";
import { type NewFile, removeLeftovers, writeAll } from "./staging";

export interface UserFile extends NewFile {
  /** If something of the user's is in the way, it is kept and the command goes on. Otherwise the command stops. */
  isOptional?: boolean;
}

export interface Permission {
  /** The file that lists what was written before, and gets what is written now. */
  receipts: string;
  /** The hashes of more files that may be replaced. */
  alsoOurs?: readonly string[];
  force?: boolean;
}

/** The hash of what lies at a path, if anything does. What is too large to be ours is not read. */
function hashAt(path: string): string | undefined {
  return onUserPath(path, () => {
    if (lstatSync(path, { throwIfNoEntry: false }) === undefined) return undefined;
    const stats = statSync(path);
    if (!stats.isFile())
      throw new BadInput(
        `${path}: it is ${stats.isDirectory() ? "a folder, not a file" : "not a plain file"}`,
      );
    return stats.size > 2 * MAX_BYTES ? "too large" : hashOf(readFileSync(path));
  });
}

/** Whether a file can be written without `--force`. */
export function isFree({ path, content }: NewFile, { receipts, alsoOurs = [] }: Permission): boolean {
  const found = hashAt(path);
  return found === undefined || [hashOf(content), ...alsoOurs, ...hashesIn(receipts)].includes(found);
}

/** Throws if a single file could not be written. Its folder must exist, since a missing one is probably a typo. */
export function checkWritable(file: NewFile, permission: Permission): void {
  onUserPath(file.path, () => accessSync(dirname(resolve(file.path)), constants.W_OK));
  filesToKeep([file], permission);
}

function filesToKeep(files: readonly UserFile[], permission: Permission): UserFile[] {
  const inTheWay = files.filter((file) => !isFree(file, permission) && permission.force !== true);
  const needed = inTheWay.find(({ isOptional }) => isOptional !== true);
  if (needed === undefined) return inTheWay;
  throw new BadInput(
    `${needed.path}: this command did not write it, or it has changed since; move it away, or pass --force to replace it`,
  );
}

/** It makes any folders that are missing, and gives the paths of the optional files that were kept as they were. */
export function writeUserFiles(files: readonly UserFile[], permission: Permission): string[] {
  const kept = filesToKeep(files, permission);
  const ours = files.filter((file) => !kept.includes(file));
  // A link is written through, and stays a link.
  const targets = ours.map(({ path, content }) => ({
    path: existsSync(path) ? realpathSync(path) : resolve(path),
    content,
  }));
  // A file that is right already is left alone, so that tools which go by its date pass over it.
  const changed = targets.filter(({ path, content }) => hashAt(path) !== hashOf(content));
  const hashes = ours.map(({ content }) => hashOf(content));
  removeLeftovers(targets.map(({ path }) => path));
  writeAll(changed, () => addReceipts(permission.receipts, hashes));
  return kept.map(({ path }) => path);
}

export function writeUserFile(file: NewFile, permission: Permission): void {
  checkWritable(file, permission);
  writeUserFiles([file], permission);
}

/** The first of the names 1, 2, 3 and so on that nothing lies at. */
export function freeName(nameOf: (suffix: string) => string): string {
  for (let number = 1; ; number++) {
    const path = nameOf(number === 1 ? "" : `-${number}`);
    if (!existsSync(path)) return path;
  }
}
