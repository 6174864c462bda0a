// A catalogue as plain data.
import type { Grammar } from "../../table/messages/grammar";
import { ENGLISH, type Language } from "./languages";
import { parse, type Part } from "./template";

/** A text, or the lines of a paragraph, of which a translation may have more or fewer. */
export type Leaf = string | readonly string[];

export type Tree = Leaf | Branch;

/** An array counts as a branch too, unless it is a list of lines. */
export interface Branch {
  readonly [key: string]: Tree;
}

export interface Catalogue {
  language: Language;
  grammar: Grammar;
  /** A game's catalogue has the shared messages as `table`, with its own wording of them. */
  texts: Branch;
  /** The translations of the texts in the game's data files, keyed by the English text. */
  data: ReadonlyMap<string, string>;
  /** The keys of the messages that the translation lacks. */
  inEnglish: ReadonlySet<string>;
}

/** A message that has fallen back to English keeps English plurals. */
export function languageAt({ language, inEnglish }: Catalogue, path: string): Language {
  return inEnglish.has(path) ? ENGLISH : language;
}

export function below(path: string, key: string): string {
  return path === "" ? key : `${path}.${key}`;
}

export function isLeaf(tree: unknown): tree is Leaf {
  return (
    typeof tree === "string" ||
    (Array.isArray(tree) && tree.length > 0 && tree.every((line) => typeof line === "string"))
  );
}

export function linesOf(leaf: Leaf, language: string): Part[][] {
  return [leaf].flat().map((line) => parse(line, language));
}

/** Lists every message with its key, such as `buttons.undo.label`. */
export function leavesOf(tree: Tree, path = ""): [string, Leaf][] {
  if (isLeaf(tree)) return [[path, tree]];
  return Object.entries(tree).flatMap(([key, child]) => leavesOf(child, below(path, key)));
}

export function mapLeaves(tree: Tree, map: (leaf: Leaf, path: string) => unknown, path = ""): unknown {
  if (isLeaf(tree)) return map(tree, path);
  const entries = Object.entries(tree).map(
    ([key, child]) => [key, mapLeaves(child, map, below(path, key))] as const,
  );
  return Array.isArray(tree) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
}

export function overridden(base: Tree, changes: Tree | undefined): Tree {
  if (changes === undefined) return base;
  if (isLeaf(base) || isLeaf(changes) || Array.isArray(base)) return changes;
  return Object.fromEntries(
    Object.entries(base).map(([key, child]) => [key, overridden(child, changes[key])]),
  );
}
