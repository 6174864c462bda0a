// The project's Lua bundles, compiled on first use.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { cached, fingerprint } from "../cache";
import { gameNamed } from "../games";
import type { Kit } from "../kit";
import { progress } from "../progress";
import { ROOT } from "../project";
import { translatedData } from "../text/data";
import { ENGLISH } from "../text/languages";
import { catalogueLua } from "../text/lua";
import type { Compiled } from "./compile";
import { dataStatement } from "./data-literal";

const SETTINGS = ["tsconfig.json", "tstl.json", "src/tools/lua", "src/tts"];

export async function bundle(name: string, entry: string, sources: readonly string[]): Promise<Compiled> {
  const json = await cached(`${name}.lua`, fingerprint([...SETTINGS, ...sources]), () => {
    progress(`Compiling ${name} to Lua`);
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the compiler takes a second to load, and is rarely needed
    const { compile } = require("./compile") as typeof import("./compile");
    return Buffer.from(JSON.stringify(compile(join(ROOT, entry))));
  });
  return JSON.parse(json.toString()) as Compiled;
}

export function partsOf(game: string, ...parts: string[]): string[] {
  return parts.map((part) => `src/games/${game}/${part}`).filter((path) => existsSync(join(ROOT, path)));
}

/** All of a data folder that Lua gets as code. A changed data file needs no compiling. */
function dataCodeOf(game: string): string[] {
  return partsOf(game, "data").flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => name === "types.ts" || name.endsWith("-lua.ts"))
      .sort()
      .map((name) => `${folder}/${name}`),
  );
}

/** On the first line, so that line numbers stay those of the bundle. */
function withData({ dataForLua, catalogue }: Kit, lua: string): string {
  const data = translatedData(dataForLua, (english) => catalogue.data.get(english) ?? english);
  return data === undefined ? lua : `${dataStatement("TABLEWRIGHT_DATA", data)} ${lua}`;
}

/** One compiled table serves every language. */
export function withTexts(kit: Kit, lua: string): string {
  return `${catalogueLua(kit.catalogue)} ${withData(kit, lua)}`;
}

export function compiledTable(game: string): Promise<Compiled> {
  const sources = [
    "src/engine",
    "src/table",
    ...dataCodeOf(game),
    ...partsOf(game, "rules", "bots", "scene", "text", "entry.ts"),
  ];
  return bundle(game, `src/games/${game}/entry.ts`, sources);
}

export async function tableBundle(game: string, language = ENGLISH): Promise<string> {
  return withTexts(gameNamed(game, language), (await compiledTable(game)).lua);
}

/** The rules also run outside the simulator, on standard Lua, which has an operator where TTS has `bit32`. */
const WITH_XOR = 'bit32 = bit32 or {bxor = load("local a, b = ... return a ~ b")}';

export async function rulesBundle(game: string): Promise<string> {
  const sources = ["src/engine", ...dataCodeOf(game), ...partsOf(game, "rules", "rules-lua.ts")];
  const { lua } = await bundle(`${game}-rules`, `src/games/${game}/rules-lua.ts`, sources);
  return `${WITH_XOR} ${withData(gameNamed(game), lua)}`;
}

export async function simulatorBundle(): Promise<string> {
  return (await bundle("simulator", "src/simulator/main.ts", ["src/simulator"])).lua;
}
