// The files that a user names.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { BadInput } from "../../input/bad-input";
import { MAX_BYTES, parseJsonFile, tooLarge } from "../../input/json";
import { checkedSave } from "../../input/save";
import type { Save } from "../../tts/save";

const CHUNK = 1024 * 1024;

const FILE_PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a part of the path is not a folder",
  EEXIST: "it is a file, not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "its links go round in a circle",
};

/** Runs file operations on a path that the user named. */
export function onUserPath<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new BadInput(`${path}: ${FILE_PROBLEMS[code] ?? message}`);
  }
}

export function readBytes(path: string): Buffer {
  if (statSync(path).size > MAX_BYTES) throw tooLarge(path);
  // A pipe or a device has no size to ask for.
  const file = openSync(path, "r");
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; total <= MAX_BYTES;) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const count = readSync(file, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
    throw tooLarge(path);
  } finally {
    closeSync(file);
  }
}

export function readJson(path: string): unknown {
  return parseJsonFile(
    onUserPath(path, () => readBytes(path)),
    path,
  );
}

export function readSave(path: string): Save {
  return checkedSave(readJson(path), path);
}
