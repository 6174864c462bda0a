// Compiled Lua and images are kept until the sources that make them change.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { hashOf } from "../files/hash";
import { CACHE, ROOT } from "../files/project";
import { ENGLISH, languageOfFile } from "./messages/languages";

/** A game's folder may be a whole project, so these files are not counted as its sources. */
const NO_SOURCE = /^(\..*|node_modules|build|package-lock\.json|.*\.(test\.ts|md))$/;

function sourceFiles(path: string): string[] {
  if (NO_SOURCE.test(basename(path))) return [];
  if (!statSync(resolve(ROOT, path)).isDirectory()) return [path];
  return readdirSync(resolve(ROOT, path))
    .sort()
    .flatMap((name) => sourceFiles(`${path}/${name}`));
}

/**
 * Hashes the sources, plus package.json, which pins every library. Other languages' catalogues are left out.
 */
export function fingerprint(sources: readonly string[], language = ENGLISH): string {
  const files = ["package.json", ...sources]
    .flatMap(sourceFiles)
    .filter((file) => (languageOfFile(file) ?? language) === language);
  return hashOf(
    files.map((file) => `${basename(file)} ${hashOf(readFileSync(resolve(ROOT, file)))}`).join("\n"),
  ).slice(0, 16);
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
    writeFileAtomic.sync(join(folder, key), content);
  } catch {
    // A full or read-only disk only makes the next build slower.
  }
  return content;
}
