// Commands write users' files only through this module. It writes all files or none, and never overwrites a
// user's own file without `--force`.
import { accessSync, constants, existsSync, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { BadInput } from "../bad-input";
import { hashOf } from "../hash";
import { MAX_BYTES } from "../json";
import { onUserPath } from "../read/files";
import { addReceipts, hashesIn } from "./receipts";
import { type NewFile, removeLeftovers, writeAll } from "./staging";

export interface UserFile extends NewFile {
  /**
   * If a user's file is in the way of an optional file, the write is skipped. Otherwise the command fails.
   */
  isOptional?: boolean;
}

export interface Permission {
  /** The path of the file that lists the hashes of what we have written. New hashes are added to it. */
  receipts: string;
  /** The hashes of more files that may be replaced. */
  alsoOurs?: readonly string[];
  force?: boolean;
}

/** Hashes the file at a path, if there is one. A file that is too large to be ours is not read. */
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

/** Throws if the file could not be written. Its folder must exist, since a missing one is probably a typo. */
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

/** Creates any missing folders. Returns the paths of the optional files that were skipped. */
export function writeUserFiles(files: readonly UserFile[], permission: Permission): string[] {
  const kept = filesToKeep(files, permission);
  const ours = files.filter((file) => !kept.includes(file));
  // A symbolic link is kept, and its target is written instead.
  const targets = ours.map(({ path, content }) => ({
    path: existsSync(path) ? realpathSync(path) : resolve(path),
    content,
  }));
  // An unchanged file is not rewritten, so that its modification time stays the same.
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

/** Returns the first path that does not exist, trying no suffix, then "-2", "-3" and so on. */
export function freeName(nameOf: (suffix: string) => string): string {
  for (let number = 1; ; number++) {
    const path = nameOf(number === 1 ? "" : `-${number}`);
    if (!existsSync(path)) return path;
  }
}
