// Writes all of the files or none. Each goes to a temporary file beside its target, and then all are renamed.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { onUserPath } from "../read/files";

export interface NewFile {
  path: string;
  content: Buffer | string;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes the half-written copies of these files that a killed process has left. */
export function removeLeftovers(paths: readonly string[]): void {
  for (const folder of new Set(paths.map((path) => dirname(path)))) {
    const names = paths.filter((path) => dirname(path) === folder).map((path) => basename(path));
    for (const entry of existsSync(folder) ? onUserPath(folder, () => readdirSync(folder)) : []) {
      const [, name = "", pid] = /^(.*)\.(\d+)\.partial$/s.exec(entry) ?? [];
      if (names.includes(name) && !isRunning(Number(pid)))
        onUserPath(folder, () => rmSync(join(folder, entry), { force: true }));
    }
  }
}

/**
 * Creates folders one at a time, since Node's recursive `mkdir` reports a read-only disk as a missing folder.
 */
function makeFolder(folder: string, made: string[]): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder), made);
  try {
    mkdirSync(folder);
    made.push(folder);
  } catch (error) {
    // Another process may have just created the folder.
    if (!existsSync(folder)) throw error;
  }
}

/** `beforeRenaming` runs once every file is safely on the disk. */
export function writeAll(files: readonly NewFile[], beforeRenaming: () => void): void {
  const partialOf = (path: string): string => `${path}.${process.pid}.partial`;
  const folders: string[] = [];
  // A rename can fail too, for example if Windows has locked the file. These old contents are then restored.
  const replaced = new Map<string, Buffer | undefined>();
  try {
    for (const { path, content } of files) {
      onUserPath(path, () => {
        makeFolder(dirname(path), folders);
        const { mode } = statSync(path, { throwIfNoEntry: false }) ?? {};
        writeFileSync(partialOf(path), content, { mode, flush: true });
      });
    }
    beforeRenaming();
    for (const { path } of files) {
      onUserPath(path, () => {
        const old = existsSync(path) ? readFileSync(path) : undefined;
        renameSync(partialOf(path), path);
        replaced.set(path, old);
      });
    }
  } catch (error) {
    for (const [path, old] of replaced) {
      if (old === undefined) rmSync(path);
      else writeFileSync(path, old);
    }
    for (const { path } of files) if (existsSync(partialOf(path))) rmSync(partialOf(path));
    for (const folder of folders.reverse()) if (readdirSync(folder).length === 0) rmdirSync(folder);
    throw error;
  }
}
