// Compiles an entry and its imports to one Lua file, with the settings in tstl.json.

import { decodedMappings, TraceMap } from "@jridgewell/trace-mapping";
import ts from "typescript";
import { Transpiler } from "typescript-to-lua";
import { BadSource } from "../../files/bad-input";
import { isBuiltIn, shownPath } from "../sources";
import { plugin } from "./plugin";
import { isMounted, luaProgram, type Mount, realPath, refuseDiagnostics } from "./program";

export interface Compiled {
  lua: string;
  /**
   * The TypeScript file and line for each Lua line, from 0. It is "" for code that the compiler generated.
   */
  origins: string[];
}

/** Only lines are known, since the later steps keep each line but not its columns. */
function originsIn(sourceMap: string): string[] {
  const map = new TraceMap(sourceMap);
  return decodedMappings(map).map((segments) => {
    const [, source, line] = segments.find((segment) => segment.length > 1) ?? [];
    const file = source === undefined ? undefined : map.sources[source]?.replace(/^(\.\.\/)+/, "");
    return file === undefined || line === undefined ? "" : `${file}:${line + 1}`;
  });
}

function refuseHazards(program: ts.Program, mount: Mount): void {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the linter is slow to load, and only an outside game needs it
  const { hazardsIn } = require("../lint/hazards") as typeof import("../lint/hazards");
  const files = program
    .getSourceFiles()
    .filter(({ fileName }) => isMounted(fileName, mount) && fileName.endsWith(".ts"));
  const lines = hazardsIn(program, files).map(
    ([{ fileName }, { line, column, message }]) =>
      `${shownPath(realPath(fileName, mount))}:${line}:${column}: ${message}`,
  );
  if (lines.length > 0) throw new BadSource("this code would go wrong in Tabletop Simulator", lines);
}

/** `mount` places a game's folder among the package's sources. */
export function compile(entry: string, mount?: Mount): Compiled {
  const program = luaProgram(entry, mount);
  refuseDiagnostics(ts.getPreEmitDiagnostics(program), mount);
  // ESLint catches MoonSharp hazards in this repository, but an outside author may have no linter.
  if (mount !== undefined && !isBuiltIn(mount.folder)) refuseHazards(program, mount);
  const compiled: Compiled = { lua: "", origins: [] };
  const { diagnostics } = new Transpiler().emit({
    program,
    plugins: [plugin],
    writeFile: (path, code) => {
      if (path.endsWith(".map")) compiled.origins = originsIn(code);
      else compiled.lua = code;
    },
  });
  // A warning of the compiler means that Lua will differ from JavaScript, so it fails the build too.
  refuseDiagnostics(diagnostics, mount);
  return compiled;
}
