import { readFileSync, statSync } from "node:fs";
import { MAX_BYTES } from "../../files/json";

/** Returns the text of an OBJ file, or undefined if there is none at this path. */
export function objAt(path: string | undefined): string | undefined {
  try {
    if (path === undefined || !/\.obj$/i.test(path)) return undefined;
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_BYTES ? readFileSync(path, "utf8") : undefined;
  } catch {
    // A missing mesh is not an error, since TTS loads such a save too.
    return undefined;
  }
}
