// Finds a game by its id or its folder, and loads it in one language.

import { existsSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { BadInput } from "../files/bad-input";
import { isObject, shown } from "../files/schema";
import type { GameDefinition } from "../table/define-game";
import { defineTable } from "../table/define-table";
import type { TableTypes } from "../table/ui/controls";
import { definitionFaults } from "./definition-faults";
import type { Art, GameTooling, ToolingDefinition } from "./game-tooling";
import { catalogueOf } from "./messages/catalogues";
import { ENGLISH, type Language } from "./messages/languages";
import { speak } from "./messages/speak";
import { modOf, refuseUnusedMod } from "./mods/chosen";
import { blamed, GAMES_FOLDER, isBuiltIn, loadPart, shownPath } from "./sources";
import { type Printed, usualNotebook, usualScenarios } from "./usual-tooling";

/** To add a built-in game, add its id here. The id is also the name of its folder in src/games. */
export const GAME_IDS = ["machi-koro", "machi-koro-2", "chinatown", "china", "macao", "macao-cards"];

const loaded = new Map<string, GameTooling>();

export function isGameFolder(path: string): boolean {
  return existsSync(join(path, "game.ts"));
}

function definitionIn(folder: string): GameDefinition<TableTypes> {
  const definition = loadPart(folder, "game");
  if (!isObject(definition) || !isObject(definition.rules) || !isObject(definition.ui))
    throw new BadInput(
      `${shownPath(join(folder, "game.ts"))}: its default export must be the result of defineGame`,
    );
  return definition as unknown as GameDefinition<TableTypes>;
}

function load(folder: string, language: Language): GameTooling {
  const mod = modOf(folder);
  const definition = definitionIn(folder);
  const own = (loadPart(folder, "tooling") ?? {}) as ToolingDefinition<TableTypes, Printed>;
  const catalogue = catalogueOf(folder, language, own.dataForLua, mod !== undefined);
  const text = speak(catalogue) as Printed;
  const table = defineTable(definition, text, mod?.name);
  const [fault] = definitionFaults(
    table,
    !isBuiltIn(folder) && GAME_IDS.includes(table.rules.id.toLowerCase()),
  );
  if (fault !== undefined) throw new BadInput(`${shownPath(folder)}: ${fault}`);
  return {
    ...own,
    folder,
    mod,
    table,
    catalogue,
    scenarios: { ...usualScenarios(table.rules), ...own.scenarios },
    about: { pitch: "", credit: "", ...text.printed?.about },
    notebook: () => (own.notebook ?? usualNotebook)(text),
    ownDesign: () => own.ownDesign?.(text) ?? [],
  };
}

/** A game is loaded when it is first needed, so a faulty data file stops only the commands that use it. */
export function gameIn(folder: string, language = ENGLISH): GameTooling {
  const key = `${folder} ${language}`;
  try {
    const tooling = loaded.get(key) ?? load(folder, language);
    loaded.set(key, tooling);
    return tooling;
  } catch (error) {
    throw blamed(folder, error);
  }
}

/** Resolves a built-in game's id, or a path to a game, to its folder. Returns undefined if it is neither. */
export function findFolder(name: string): string | undefined {
  if (GAME_IDS.includes(name.toLowerCase())) return join(GAMES_FOLDER, name.toLowerCase());
  return isGameFolder(name) ? realpathSync(name) : undefined;
}

export function folderNamed(name: string): string {
  const folder = findFolder(name);
  if (folder !== undefined) return folder;
  if (existsSync(name) && statSync(name).isDirectory())
    throw new BadInput(`${name}: it is not a game's folder, since it has no game.ts`);
  throw new BadInput(
    `there is no game ${shown(name)}; name a game's folder, or one of ${GAME_IDS.join(", ")}`,
  );
}

export function gameNamed(name: string, language = ENGLISH): GameTooling {
  return gameIn(folderNamed(name), language);
}

/** Loads the named games, or all the built-in games if `names` is empty. */
export function gamesNamed(names: readonly string[], language = ENGLISH): GameTooling[] {
  const toolings = [
    ...new Set((names.length === 0 ? GAME_IDS : names).map((name) => gameNamed(name, language))),
  ];
  const twin = toolings.find(
    (tooling, index) => toolings.findIndex(({ table }) => table.rules.id === tooling.table.rules.id) < index,
  );
  if (twin !== undefined)
    throw new BadInput(`${shownPath(twin.folder)}: another of these games has the id ${twin.table.rules.id}`);
  refuseUnusedMod(toolings.map(({ folder }) => folder));
  return toolings;
}

export function allGames(): GameTooling[] {
  return gamesNamed(GAME_IDS);
}

/**
 * Finds the game whose id a file names. An untrusted file must not choose which code runs, so this tries only
 * the built-in games, the folders that the user named, the current folder and `./ID`.
 */
export function findGame(id: string, folders: readonly string[] = []): GameTooling | undefined {
  if (GAME_IDS.includes(id.toLowerCase())) return gameNamed(id);
  const candidates = [...folders, ".", ...(/^[\w-]+$/.test(id) ? [id] : [])].filter(isGameFolder);
  return candidates
    .map((folder) => gameIn(realpathSync(folder)))
    .find(({ table }) => table.rules.id.toLowerCase() === id.toLowerCase());
}

export function unknownGame(id: string): string {
  return `${shown(id)} is not one of ${GAME_IDS.join(", ")}; name the folder of another game with --game`;
}

/** A game's art is loaded only for a build, since the image libraries are slow to load. */
export function artOf({ folder, catalogue }: GameTooling): Art {
  const art = loadPart(folder, "art") as ((text: object) => Art) | undefined;
  return art?.(speak(catalogue)) ?? { images: {} };
}

/**
 * Converts an outside game's error to bad input. Code that becomes Lua throws strings, which have no stack.
 */
export function fromOutsideGame(error: unknown): BadInput | undefined {
  const folders = [...loaded.values()].map(({ folder }) => folder).filter((folder) => !isBuiltIn(folder));
  const folder = folders.find(
    (each) =>
      typeof error === "string" || (error instanceof Error && error.stack?.includes(each + sep) === true),
  );
  return folder === undefined ? undefined : blamed(folder, error);
}
