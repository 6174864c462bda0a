// Builds one table for the tests, in a process of its own, since the compiler is slow inside jest.
// Its arguments are the game's folder, the save's path, and "drawn" for the real images of a built-in game.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { GameTooling } from "../../builder/game-tooling";
import { gameIn } from "../../builder/games";
import { buildTable, type BuiltTable, saveText, scriptOf } from "../../builder/save/build";
import { imageFiles, saveIn } from "../../builder/save/write";
import { isBuiltIn } from "../../builder/sources";
import { standInImages } from "./stand-in-images";
import { standInModels } from "./stand-in-models";

async function withStandIns(tooling: GameTooling): Promise<BuiltTable> {
  const images = standInImages(tooling);
  return {
    tooling,
    images,
    models: standInModels(tooling),
    script: await scriptOf(tooling, images),
    thumbnail: Buffer.alloc(0),
  };
}

async function main([game = "", path = "", images]: readonly string[]): Promise<void> {
  const [table, folder] = [
    await (images === "drawn" && isBuiltIn(game) ? buildTable : withStandIns)(gameIn(game)),
    dirname(path),
  ];
  mkdirSync(join(folder, "images"), { recursive: true });
  for (const file of imageFiles(table, folder)) writeFileAtomic.sync(file.path, file.content);
  writeFileAtomic.sync(path, saveText(saveIn(table, folder)));
}

void main(process.argv.slice(2));
