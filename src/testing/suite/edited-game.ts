// Loads the project again in a test, as it would be if some of its files had been edited.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { ROOT } from "../../files/project";

declare const jest: {
  isolateModules: (load: () => void) => void;
  doMock: (path: string, make: () => unknown) => void;
  dontMock: (path: string) => void;
  requireActual: (path: string) => object;
};

/** Maps a path inside `src` to a function that edits that file's text. */
export type Edits = Record<string, (text: string) => string>;

export type Tools = typeof import("../../builder/games") &
  typeof import("../../formats/records") &
  typeof import("../../formats/replay") &
  typeof import("../../formats/saved-game");

/* eslint-disable @typescript-eslint/no-require-imports -- each call must load the modules afresh */

function evaluated(path: string, source: string): unknown {
  const module = { exports: {} };
  const { code } = transformSync(source, { loader: "ts", format: "cjs" });
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- this is how a module is run
  const run = new Function("module", "require", code) as (
    module: object,
    load: (name: string) => unknown,
  ) => void;
  run(module, (name) => require(name.startsWith(".") ? join(dirname(path), name) : name));
  return module.exports;
}

export function withEdits(edits: Edits, use: (tools: Tools) => void): void {
  const texts = new Map<string, string>();
  for (const [file, edit] of Object.entries(edits)) {
    const path = join(ROOT, "src", file);
    const original = readFileSync(path, "utf8");
    texts.set(path, edit(original));
    if (texts.get(path) === original) throw new Error(`The edit changes nothing in ${file}.`);
  }
  const files = join(ROOT, "src/files/read/files.ts");
  const sources = [...texts].filter(([path]) => path.endsWith(".ts"));
  const readJson = (path: string): unknown => JSON.parse(texts.get(path) ?? readFileSync(path, "utf8"));
  try {
    jest.isolateModules(() => {
      jest.doMock(files, () => ({ ...jest.requireActual(files), readJson }));
      for (const [path, source] of sources) jest.doMock(path, () => evaluated(path, source));
      const modules = [
        "../../builder/games",
        "../../formats/records",
        "../../formats/replay",
        "../../formats/saved-game",
      ];
      use(Object.assign({}, ...modules.map((name) => require(name) as object)) as Tools);
    });
  } finally {
    for (const path of [files, ...sources.map(([each]) => each)]) jest.dontMock(path);
  }
}
