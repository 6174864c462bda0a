import { readFileSync } from "node:fs";

/** What a JSON file would hold after an edit. */
export function changedJson<File>(path: string, change: (file: File) => unknown): File {
  const file = JSON.parse(readFileSync(path, "utf8")) as File;
  change(file);
  return file;
}
