// Starts a mod folder.
import { mkdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { compiledGame } from "../builder/compiled-game";
import { dataFilesOf } from "../builder/mods/chosen";
import { onUserPath } from "../files/read/files";
import { writeUserFiles } from "../files/write/files";
import { receiptsFor } from "../files/write/receipts";
import { quotedPath } from "./flags";

export async function startMod(game: string, dir: string, { force }: { force?: boolean }): Promise<void> {
  const tooling = await compiledGame(game);
  const folder = join(dir, basename(tooling.folder));
  const command = `${quotedPath(game)} --mod ${quotedPath(dir)}`;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the image libraries are slow to load, and few commands need them
  const { guideTo } = require("../builder/mods/guide") as typeof import("../builder/mods/guide");
  const guide = { path: join(folder, "README.md"), content: await guideTo(tooling, command) };
  const data = dataFilesOf(tooling.folder).map((name) => ({
    path: join(folder, name),
    content: readFileSync(join(tooling.folder, "data", name)),
  }));
  writeUserFiles([...data, guide], { receipts: receiptsFor("mod", guide.path), force });
  onUserPath(folder, () => mkdirSync(join(folder, "art"), { recursive: true }));
  console.log(`Wrote ${resolve(folder)}. To try your changes, run: npx tablewright play ${command}`);
}
