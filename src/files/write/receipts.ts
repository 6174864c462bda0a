// A receipt is the hash of a file that we wrote. A file that still matches one may be replaced.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { hashOf } from "../hash";
import { CACHE } from "../project";

/** For a folder of built tables. It is not JSON, which TTS would list as a game. */
export function receiptsIn(folder: string): string {
  return join(folder, ".tablewright-receipts");
}

/** For a folder that `install` fills. */
export function installReceiptsIn(folder: string): string {
  return join(folder, "installed.txt");
}

/**
 * For a single file that a user names, so that nothing is left beside it. Each `writer` has its own, since a game
 * that one command saved is no other command's to replace.
 */
export function receiptsFor(writer: string, path: string): string {
  return join(CACHE, "receipts", hashOf(`${writer}\n${resolve(path)}`));
}

/** Damage to the file costs only the receipts that it hit. */
export function hashesIn(receipts: string): string[] {
  return existsSync(receipts) ? readFileSync(receipts, "latin1").split(/\s+/) : [];
}

export function addReceipts(receipts: string, hashes: readonly string[]): void {
  const known = hashesIn(receipts);
  const lines = [...new Set(hashes)].filter((hash) => !known.includes(hash)).map((hash) => `${hash}\n`);
  try {
    mkdirSync(dirname(receipts), { recursive: true });
    if (lines.length > 0) appendFileSync(receipts, lines.join(""));
  } catch {
    // A file without its receipt is safe. It is only not replaced next time.
  }
}
