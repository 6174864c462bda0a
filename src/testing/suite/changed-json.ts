import { readFileSync } from "node:fs";

/** Returns a JSON file's contents with an edit applied. The file itself is not changed. */
export function changedJson<File>(path: string, change: (file: File) => unknown): File {
  const file = JSON.parse(readFileSync(path, "utf8")) as File;
  change(file);
  return file;
}
