// Compiled Lua and images are kept until the sources that make them change.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { OUTPUT, ROOT } from "./project";
import { ENGLISH, languageOfFile } from "./text/languages";

export const CACHE = join(OUTPUT, "cache");

export function hashOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

function filesIn(path: string): string[] {
  const whole = join(ROOT, path);
  if (!statSync(whole).isDirectory()) return path.endsWith(".test.ts") ? [] : [path];
  return readdirSync(whole)
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/** package.json pins every library, so it stands for them. The catalogues of other languages do not count. */
export function fingerprint(sources: readonly string[], language = ENGLISH): string {
  const files = ["package.json", ...sources]
    .flatMap(filesIn)
    .filter((file) => (languageOfFile(file) ?? language) === language);
  return hashOf(files.map((file) => `${file} ${hashOf(readFileSync(join(ROOT, file)))}`).join("\n")).slice(
    0,
    16,
  );
}

/** Whole or not at all, even if the process is stopped or another writes the same file. */
export function writeWhole(path: string, content: string | Buffer): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, content);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

export async function cached(
  name: string,
  key: string,
  make: () => Promise<Buffer> | Buffer,
): Promise<Buffer> {
  const folder = join(CACHE, name);
  if (existsSync(join(folder, key))) return readFileSync(join(folder, key));
  const content = await make();
  try {
    mkdirSync(folder, { recursive: true });
    for (const old of readdirSync(folder))
      if (!old.startsWith(key)) rmSync(join(folder, old), { force: true });
    writeWhole(join(folder, key), content);
  } catch {
    // A full or read-only disk only makes the next build slower.
  }
  return content;
}
