// A copy of the project, whose data files a test may change.
import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { ROOT } from "../../files/project";

const PARTS = ["assets", "bin", "save", "src", "build/cache", "package.json", "tsconfig.json", "tstl.json"];

export class ProjectCopy {
  readonly folder = mkdtempSync(join(tmpdir(), "tablewright-"));

  constructor() {
    // Other tests may be writing to the cache.
    const filter = (path: string): boolean => !path.endsWith(".partial");
    for (const name of PARTS) cpSync(join(ROOT, name), join(this.folder, name), { recursive: true, filter });
    symlinkSync(join(ROOT, "node_modules"), join(this.folder, "node_modules"), "junction");
  }

  /** `file` is the original's path. */
  write(file: string, text: string): void {
    writeFileSync(join(this.folder, relative(ROOT, file)), text);
  }

  run(...words: string[]): SpawnSyncReturns<string> {
    const command = [join(this.folder, "bin/tablewright.js"), ...words];
    return spawnSync(process.execPath, command, { cwd: this.folder, encoding: "utf8" });
  }

  remove(): void {
    rmSync(this.folder, { recursive: true });
  }
}
