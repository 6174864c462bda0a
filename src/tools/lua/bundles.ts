// The project's Lua bundles, compiled on first use.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { luaLiteral } from "../../driver/lua-literal";
import { cached, fingerprint } from "../cache";
import { gameNamed } from "../games";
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

/** All of a data folder that Lua gets as code. A changed data file needs no compiling. */
const DATA_CODE = ["data/types.ts", "data/board-lua.ts"];

function partsOf(game: string, ...parts: string[]): string[] {
  return parts.map((part) => `src/games/${game}/${part}`).filter((path) => existsSync(join(ROOT, path)));
}

/** On the first line, so that line numbers stay those of the bundle. */
async function withData(game: string, lua: Promise<string>): Promise<string> {
  const { dataForLua } = gameNamed(game);
  return dataForLua === undefined ? lua : `TABLEWRIGHT_DATA = ${luaLiteral(dataForLua)} ${await lua}`;
}

export function tableBundle(game: string): Promise<string> {
  const sources = [
    "src/engine",
    "src/table",
    ...partsOf(game, ...DATA_CODE, "rules", "bots", "scene", "text", "entry.ts"),
  ];
  return withData(game, bundle(game, `src/games/${game}/entry.ts`, sources));
}

export function rulesBundle(game: string): Promise<string> {
  const sources = ["src/engine", ...partsOf(game, ...DATA_CODE, "rules", "rules-lua.ts")];
  return withData(game, bundle(`${game}-rules`, `src/games/${game}/rules-lua.ts`, sources));
}

export function simulatorBundle(): Promise<string> {
  return bundle("simulator", "src/simulator/main.ts", ["src/simulator"]);
}
