// Builds one table for the tests, in a process of its own, since the compiler is slow inside jest.
// Its arguments are the game, the save's path, and "drawn" for real images.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeWhole } from "../cache";
import { gameNamed } from "../games";
import type { Kit } from "../kit";
import { bundle, tableBundle, withTexts } from "../lua/bundles";
import { type BuiltTable, buildTable, saveText, scriptAround } from "../save/build";
import { imageFiles, saveIn } from "../save/write";
import { samplerKit } from "./sampler/kit";
import { standInImages } from "./stand-in-images";

const SAMPLER = "src/tools/testing/sampler";

function withStandIns(kit: Kit, lua: string): BuiltTable {
  const images = standInImages(kit);
  return { kit, images, script: scriptAround(kit, images, lua), thumbnail: Buffer.alloc(0) };
}

async function tableFor(id: string, isDrawn: boolean): Promise<BuiltTable> {
  if (id !== samplerKit.table.rules.id)
    return isDrawn ? buildTable(gameNamed(id)) : withStandIns(gameNamed(id), await tableBundle(id));
  const { lua } = await bundle(id, `${SAMPLER}/entry.ts`, ["src/engine", "src/table", SAMPLER]);
  return withStandIns(samplerKit, withTexts(samplerKit, lua));
}

async function main([id = "", path = "", images]: readonly string[]): Promise<void> {
  const [table, folder] = [await tableFor(id, images === "drawn"), dirname(path)];
  mkdirSync(join(folder, "images"), { recursive: true });
  for (const file of imageFiles(table, folder)) writeWhole(file.path, file.content);
  writeWhole(path, saveText(saveIn(table, folder)));
}

void main(process.argv.slice(2));
