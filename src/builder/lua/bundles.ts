// The project's Lua bundles, compiled on first use.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { hashOf } from "../../files/hash";
import { progress } from "../../files/progress";
import { ROOT } from "../../files/project";
import { cached, fingerprint } from "../cache";
import type { GameTooling } from "../game-tooling";
import { translatedData } from "../messages/data";
import { catalogueLua } from "../messages/lua";
import { GAMES_FOLDER, isBuiltIn, sourceFoldersOf } from "../sources";
import type { Compiled } from "./compile";
import { dataStatement } from "./data-literal";
import type { Mount } from "./program";

const SETTINGS = ["tsconfig.json", "tstl.json", "src/builder/lua", "src/builder/lint", "src/tts"];
const PACKAGE = ["src/index.ts", "src/engine", "src/table"];

export async function bundle(
  name: string,
  entry: string,
  sources: readonly string[],
  mount?: Mount,
): Promise<Compiled> {
  const json = await cached(`${name}.lua`, fingerprint([...SETTINGS, ...sources]), () => {
    progress(`Compiling ${name.replace(/@\w+/, "")} to Lua`);
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the compiler takes a second to load, and is rarely needed
    const { compile } = require("./compile") as typeof import("./compile");
    return Buffer.from(JSON.stringify(compile(entry, mount)));
  });
  return JSON.parse(json.toString()) as Compiled;
}

/** Lists a game's files and folders, except those in `leftOut`. */
export function partsOf(folder: string, ...leftOut: string[]): string[] {
  return readdirSync(folder)
    .filter((name) => !leftOut.includes(name.replace(/\.ts$/, "")))
    .sort()
    .map((name) => join(folder, name));
}

/** Data files are read on Node and prepended to the script, so changing one needs no recompilation. */
function codeOf(folder: string): string[] {
  const data = join(folder, "data");
  const dataCode = existsSync(data)
    ? partsOf(data).filter((path) => !isBuiltIn(folder) || path.endsWith(".ts"))
    : [];
  return [...partsOf(folder, "art", "data", "test", "tooling"), ...dataCode];
}

/** Two games in different folders may have the same name, so an outside game's path is hashed in. */
export function cacheNameOf(folder: string): string {
  return isBuiltIn(folder) ? basename(folder) : `${basename(folder)}@${hashOf(folder).slice(0, 8)}`;
}

function gameBundle(folder: string, kind: string, entry: string): Promise<Compiled> {
  const at = join(GAMES_FOLDER, isBuiltIn(folder) ? basename(folder) : "outside");
  const mount = { folder, at, entry: `import game from "./game";\n${entry}` };
  return bundle(
    cacheNameOf(folder) + kind,
    join(at, "entry.ts"),
    [...PACKAGE, ...sourceFoldersOf(folder).flatMap(codeOf)],
    mount,
  );
}

/** The data goes on the first line, so that the bundle's line numbers do not change. */
function withData({ dataForLua, catalogue }: GameTooling, lua: string): string {
  const data = translatedData(dataForLua, (english) => catalogue.data.get(english) ?? english);
  return data === undefined ? lua : `${dataStatement("TABLEWRIGHT_DATA", data)} ${lua}`;
}

/** Texts are added after compilation, so that one compiled table serves every language. */
export function withTexts(tooling: GameTooling, lua: string): string {
  return `${catalogueLua(tooling.catalogue)} ${withData(tooling, lua)}`;
}

export function compiledTable(folder: string): Promise<Compiled> {
  return gameBundle(folder, "", 'import { runTable } from "../../table/tts/run";\nrunTable(game);');
}

export async function tableBundle(tooling: GameTooling): Promise<string> {
  return withTexts(tooling, (await compiledTable(tooling.folder)).lua);
}

/** The rules also run outside the simulator, on standard Lua, which has an operator where TTS has `bit32`. */
const WITH_XOR = 'bit32 = bit32 or {bxor = load("local a, b = ... return a ~ b")}';

/**
 * Compiles the rules alone. The bundle exports `trial` and `replay`, for `scenario` and the replay checks.
 */
export async function rulesBundle(tooling: GameTooling): Promise<string> {
  const entry =
    'import { rulesRunner } from "../../engine/rules-runner";\nexport const { trial, replay } = rulesRunner(game.rules);';
  return `${WITH_XOR} ${withData(tooling, (await gameBundle(tooling.folder, "-rules", entry)).lua)}`;
}

export async function simulatorBundle(): Promise<string> {
  return (
    await bundle("simulator", join(ROOT, "src/simulator/lua/main.ts"), [
      "src/simulator/lua",
      "src/simulator/protocol.ts",
    ])
  ).lua;
}
