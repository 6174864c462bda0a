import { accessSync, constants, readFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";

/** The package's own folder, wherever it is installed. */
export const ROOT = join(__dirname, "..", "..");

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The default output folder. If the package is installed read-only, the user's cache folder is used. */
export const OUTPUT = isWritable(ROOT) ? join(ROOT, "build") : envPaths("tablewright", { suffix: "" }).cache;

export function readProjectFile(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

export const VERSION = (JSON.parse(readProjectFile("package.json")) as { version: string }).version;

export const CACHE = join(OUTPUT, "cache");
