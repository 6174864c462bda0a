// The saves that tests load. Each is built when a test first asks for it, and kept until a source changes.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "../../builder/cache";
import type { GameTooling } from "../../builder/game-tooling";
import { folderNamed, gameNamed } from "../../builder/games";
import { localAddress } from "../../builder/save/addresses";
import { buildTable, saveOf, scriptOf } from "../../builder/save/build";
import { ROOT } from "../../files/project";
import type { Save } from "../../tts/save";
import { standInImages } from "./stand-in-images";
import { standInModels } from "./stand-in-models";
import { byTier, IS_RELEASE } from "./tier";

const IMAGES = byTier("stand-in", "drawn");
const FOLDER = join(ROOT, "build", "test", IMAGES);

let sources: string | undefined;

function removeSavesOf(id: string, except: string): void {
  for (const name of existsSync(FOLDER) ? readdirSync(FOLDER) : [])
    if (name.startsWith(`${id}.`) && !name.startsWith(except)) rmSync(join(FOLDER, name), { force: true });
}

export function savePath(id: string, folder = folderNamed(id)): string {
  const name = `${id}.${(sources ??= fingerprint(["src", "examples", "save", "tstl.json", "tsconfig.json"]))}.json`;
  const path = join(FOLDER, name);
  if (existsSync(path)) return path;
  removeSavesOf(id, name);
  const words = ["--require", "tsx/cjs", join(__dirname, "build-save.ts"), folder, path, IMAGES];
  execFileSync(process.execPath, words, { cwd: ROOT, stdio: "pipe" });
  return path;
}

export function builtSave(tooling: GameTooling): Save {
  return JSON.parse(readFileSync(savePath(tooling.table.rules.id, tooling.folder), "utf8")) as Save;
}

/** This reuses the English images, since drawing is slow and the simulator does not read their pixels. */
export async function translatedSave(tooling: GameTooling): Promise<Save> {
  const english = gameNamed(tooling.table.rules.id);
  savePath(english.table.rules.id);
  const { images, models } = IS_RELEASE
    ? await buildTable(english)
    : { images: standInImages(english), models: standInModels(english) };
  const table = {
    tooling,
    images,
    models,
    script: await scriptOf(tooling, images),
    thumbnail: Buffer.alloc(0),
  };
  return saveOf(table, (file) => localAddress(join(FOLDER, "images", file)));
}
