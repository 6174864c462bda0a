// The mod that a command was given. Games read their data as they load, so it is chosen once for a process.
import { readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { closest } from "fastest-levenshtein";
import { BadInput } from "../../files/bad-input";
import { onUserPath } from "../../files/read/files";
import { plainText } from "../../table/ui/player-text";

/** The choice is kept in the environment, so that the processes that rebuild a table have it too. */
const VARIABLE = "TABLEWRIGHT_MOD";
const MAX_NAME_LENGTH = 24;
/** Operating systems and editors leave these in a folder. */
const LITTER = /^(\..*|thumbs\.db|desktop\.ini|.*~)$/i;
export const IMAGE_FILE = /\.(png|jpe?g)$/i;

/** One game's part of a mod. */
export interface Mod {
  /** The name of the mod's folder, made safe to show. */
  name: string;
  /** The paths of the data files that it replaces, by their built-in names. */
  data: Map<string, string>;
  /** The paths of its images, by their ids in lower case. */
  scans: Map<string, string>;
}

function namesIn(folder: string): string[] {
  return onUserPath(folder, () => readdirSync(folder))
    .filter((name) => !LITTER.test(name))
    .sort();
}

export function chooseMod(folder: string | undefined): void {
  if (folder !== undefined) namesIn(folder);
  process.env[VARIABLE] = folder === undefined ? "" : resolve(folder);
}

export function chosenMod(): string | undefined {
  return process.env[VARIABLE] === "" ? undefined : process.env[VARIABLE];
}

/** Lists paths by a key in lower case. Two files with one key are refused, since either could be meant. */
function pathsByKey(
  folder: string,
  names: readonly string[],
  keyOf: (name: string) => string,
): Map<string, string> {
  const paths = new Map<string, string>();
  for (const name of names) {
    const key = keyOf(name).toLowerCase();
    const twin = paths.get(key);
    if (twin !== undefined)
      throw new BadInput(`${join(folder, name)}: ${basename(twin)} is there too; keep only one of them`);
    paths.set(key, join(folder, name));
  }
  return paths;
}

function entriesOf(folder: string): Map<string, string> {
  return pathsByKey(folder, namesIn(folder), (name) => name);
}

/** The names of a game's data files, which a mod can replace. */
export function dataFilesOf(gameFolder: string): string[] {
  const data = join(gameFolder, "data");
  const hasData = statSync(data, { throwIfNoEntry: false })?.isDirectory() === true;
  return hasData ? namesIn(data).filter((name) => name.endsWith(".json")) : [];
}

function scansIn(art: string): Map<string, string> {
  const names = namesIn(art);
  const other = names.find((name) => !IMAGE_FILE.test(name));
  if (other !== undefined)
    throw new BadInput(`${join(art, other)}: it is not a PNG or JPEG file, whose name ends in .png or .jpg`);
  return pathsByKey(art, names, (name) => basename(name, extname(name)));
}

/** A game's part has the name of the game's folder. */
export function modOf(gameFolder: string): Mod | undefined {
  const root = chosenMod();
  const folder = root === undefined ? undefined : entriesOf(root).get(basename(gameFolder).toLowerCase());
  if (root === undefined || folder === undefined) return undefined;
  const [entries, known] = [entriesOf(folder), dataFilesOf(gameFolder)];
  const data = new Map<string, string>();
  for (const [name, path] of entries) {
    const replaced = known.find((each) => each.toLowerCase() === name);
    if (replaced !== undefined) data.set(replaced, path);
    else if (IMAGE_FILE.test(name)) throw new BadInput(`${path}: an image belongs in the folder art`);
    else if (/\.json(\.txt)?$/.test(name))
      throw new BadInput(
        `${path}: the game has no such data file${known.length === 0 ? "" : `; the nearest is ${closest(name, known)}`}`,
      );
  }
  const art = entries.get("art");
  const name = plainText(basename(root).normalize().replaceAll("\\", " "), MAX_NAME_LENGTH);
  return {
    name: name === "" ? "mod" : name,
    data,
    scans: art === undefined ? new Map<string, string>() : scansIn(art),
  };
}

/** The path of a file in a game's `data` folder, or of the mod's file that takes its place. */
export function dataFile(dataFolder: string, name: string): string {
  return modOf(dirname(dataFolder))?.data.get(name) ?? join(dataFolder, name);
}

/** A mod that changes none of a command's games is a mistake, such as a misspelt folder. */
export function refuseUnusedMod(gameFolders: readonly string[]): void {
  const root = chosenMod();
  if (root === undefined || gameFolders.some((folder) => modOf(folder) !== undefined)) return;
  const names = gameFolders.map((folder) => basename(folder));
  const advice = names.includes(basename(root).toLowerCase())
    ? `name the folder above it, ${dirname(root)}`
    : "start one with the command mod";
  throw new BadInput(`--mod ${root}: it has no folder called ${names.join(" or ")}; ${advice}`);
}
