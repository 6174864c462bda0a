import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The package's own folder, wherever it is installed. */
export const ROOT = join(__dirname, "..", "..");

export function readProjectFile(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

export const VERSION = (JSON.parse(readProjectFile("package.json")) as { version: string }).version;
