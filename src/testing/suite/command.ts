import { spawnSync, type SpawnSyncOptions, type SpawnSyncReturns } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../files/project";

export const BIN = join(ROOT, "bin", "tablewright.js");

/** Runs the CLI as a child process. That takes about a second, so prefer `inProcess` where it is enough. */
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
