// The project's Lua bundles, compiled on first use.
import { join } from "node:path";
import { cached, fingerprint } from "../cache";
import { progress } from "../progress";
import { ROOT } from "../project";
import type * as compiler from "./compile";

const SETTINGS = ["tsconfig.json", "tstl.json", "src/tools/lua", "src/tts"];

async function bundle(name: string, entry: string, sources: readonly string[]): Promise<string> {
  const lua = await cached(`${name}.lua`, fingerprint([...SETTINGS, ...sources]), () => {
    progress(`Compiling ${name} to Lua`);
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the compiler takes a second to load, and is rarely needed
    const { compile } = require("./compile") as typeof compiler;
    return Buffer.from(compile(join(ROOT, entry)));
  });
  return lua.toString();
}

export function tableBundle(game: string): Promise<string> {
  return bundle(game, `src/games/${game}/entry.ts`, ["src/engine", "src/table", `src/games/${game}`]);
}

export function rulesBundle(game: string): Promise<string> {
  const entry = `src/games/${game}/rules-lua.ts`;
  return bundle(`${game}-rules`, entry, ["src/engine", `src/games/${game}/rules`, entry]);
}

export function simulatorBundle(): Promise<string> {
  return bundle("simulator", "src/simulator/main.ts", ["src/simulator"]);
}
