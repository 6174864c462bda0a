// A receipt is the hash of a file that we wrote. A file that still matches one may be replaced.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { hashOf } from "../hash";
import { CACHE } from "../project";

/** The receipts file for a folder of built tables. It is not JSON, since TTS would list that as a game. */
export function receiptsIn(folder: string): string {
  return join(folder, ".tablewright-receipts");
}

/** The receipts file for a folder that `install` writes to. */
export function installReceiptsIn(folder: string): string {
  return join(folder, "installed.txt");
}

/**
 * The receipts for a single file are kept in the cache, so that nothing is left beside the file. Each
 * `writer` has its own, so that one command cannot overwrite a game that another saved.
 */
export function receiptsFor(writer: string, path: string): string {
  return join(CACHE, "receipts", hashOf(`${writer}\n${resolve(path)}`));
}

/** If the file is partly corrupt, only the receipts in that part are lost. */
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
    // A missing receipt is harmless: it only stops the file from being overwritten next time.
  }
}
