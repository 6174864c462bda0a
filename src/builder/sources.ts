// Loads a game's TypeScript on Node, wherever its folder lies.

import { existsSync, readdirSync } from "node:fs";
import Module from "node:module";
import { basename, dirname, join, relative, sep } from "node:path";
import { BadInput, messageOf } from "../files/bad-input";
import { ROOT } from "../files/project";

/** The package's public entries, by the name that a game imports. */
export const ENTRIES: Record<string, string> = {
  tablewright: join(ROOT, "src", "index.ts"),
  "tablewright/art": join(ROOT, "src", "art.ts"),
  "tablewright/tooling": join(ROOT, "src", "tooling.ts"),
  "tablewright/testing": join(ROOT, "src", "testing", "index.ts"),
};

export const GAMES_FOLDER = join(ROOT, "src", "games");

export function isBuiltIn(folder: string): boolean {
  return dirname(folder) === GAMES_FOLDER;
}

const COMMON = "-common";

/** Built-in games share the folder `NAME-common` if their ids begin with `NAME`. */
export function sourceFoldersOf(folder: string): string[] {
  const isShared = (name: string): boolean =>
    name.endsWith(COMMON) &&
    basename(folder).startsWith(name.slice(0, -COMMON.length)) &&
    name !== basename(folder);
  const shared = isBuiltIn(folder) ? readdirSync(GAMES_FOLDER).filter(isShared) : [];
  return [folder, ...shared.map((name) => join(GAMES_FOLDER, name))];
}

/**
 * Formats a path for an error: relative to the package's root if it is ours, or else to the current folder.
 */
export function shownPath(path: string): string {
  const shown = relative(path.startsWith(join(ROOT, "src") + sep) ? ROOT : ".", path);
  return shown === "" ? "." : shown.replaceAll(sep, "/");
}

// A game must import the running copy of this package, even if its project has another copy or none.
const loader = Module as unknown as { _resolveFilename: (request: string, ...rest: unknown[]) => string };
const resolveAsUsual = loader._resolveFilename;
loader._resolveFilename = (request, ...rest) =>
  resolveAsUsual.call(
    Module,
    Object.hasOwn(ENTRIES, request) ? (ENTRIES[request] ?? request) : request,
    ...rest,
  );

/** The first place in a stack trace that is in this folder. */
function placeIn(folder: string, error: unknown): string | undefined {
  const line = (error instanceof Error ? (error.stack ?? "") : "")
    .split("\n")
    .slice(1)
    .find((each) => each.includes(folder + sep));
  const [, file, position] = /^(.*?\.ts)(:\d+:\d+)/.exec(line?.slice(line.indexOf(folder)) ?? "") ?? [];
  return file === undefined ? undefined : `${shownPath(file)}${position ?? ""}`;
}

/** Drops what the compiler and `require` add around the cause of an error. */
export function withoutLoaderText(message: string): string {
  return message.replace(/^Transform failed[^]*?: ERROR: |\nRequire stack:[^]*/g, "");
}

/** Converts an error in a game's code to bad input, with the location and without a stack trace. */
export function blamed(path: string, error: unknown): BadInput {
  if (error instanceof BadInput) return error;
  const folder = path.endsWith(".ts") ? dirname(path) : path;
  return new BadInput(`${placeIn(folder, error) ?? shownPath(path)}: ${withoutLoaderText(messageOf(error))}`);
}

export function requireSource(path: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a user's code is loaded only when a command needs it
  return require(path);
}

export function loadSource(path: string): unknown {
  if (!existsSync(path)) throw new BadInput(`${shownPath(path)}: there is no such file`);
  try {
    return requireSource(path);
  } catch (error) {
    throw blamed(path, error);
  }
}

/** The default export of an optional part of a game, which is either `NAME.ts` or `NAME/index.ts`. */
export function loadPart(folder: string, name: string): unknown {
  const path = [join(folder, `${name}.ts`), join(folder, name, "index.ts")].find((each) => existsSync(each));
  if (path === undefined) return undefined;
  const { default: part } = loadSource(path) as { default?: unknown };
  if (part === undefined) throw new BadInput(`${shownPath(path)}: it has no default export`);
  return part;
}
