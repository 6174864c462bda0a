// Reads the files that a user names.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import type { Save } from "../../tts/save";
import { BadInput } from "../bad-input";
import { MAX_BYTES, parseJson, tooLarge } from "../json";
import { checkedSave } from "../save";
import { textOf } from "../text";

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
  EDQUOT: "the disk quota is used up",
  EFBIG: "the disk does not take a file this large",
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

function readBytes(path: string): Buffer {
  if (statSync(path).size > MAX_BYTES) throw tooLarge(path);
  // The file is read in chunks, because a pipe or a device does not report its size.
  const file = openSync(path, "r");
  try {
    const chunks: Buffer[] = [];
    const chunk = Buffer.allocUnsafe(CHUNK);
    for (let total = 0; total <= MAX_BYTES;) {
      const count = readSync(file, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, count)));
      total += count;
    }
    throw tooLarge(path);
  } finally {
    closeSync(file);
  }
}

export function readText(path: string): string {
  return textOf(
    onUserPath(path, () => readBytes(path)),
    path,
  );
}

export function readJson(path: string): unknown {
  return parseJson(readText(path), path);
}

export function readSave(path: string): Save {
  return checkedSave(readJson(path), path);
}

/** Whether two paths lead to the same file, even through a link. The first path must exist. */
export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) =>
    onUserPath(path, () => statSync(path, { throwIfNoEntry: false })),
  );
  return first?.ino === second?.ino && first?.dev === second?.dev;
}
