import { spawnSync, type SpawnSyncOptions, type SpawnSyncReturns } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../project";

/** Where the tests' saves are built. */
export const BUILT = join(ROOT, "build", "test");
export const BIN = join(ROOT, "bin", "tablewright.js");

export function tablewright(
  words: readonly string[],
  options: SpawnSyncOptions = {},
): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [BIN, ...words], {
    cwd: ROOT,
    maxBuffer: 2 ** 28,
    ...options,
    encoding: "utf8",
  });
}
