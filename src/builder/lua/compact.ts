import { type Chunk, type Identifier, parse } from "luaparse";

const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|--.*)/;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Keywords, and libraries that a local should not be mistaken for. */
const RESERVED = ["do", "if", "in", "or", "and", "end", "for", "nil", "not", "io", "os"];

type Range = [number, number];
type Name = Identifier & { range: Range; isLocal?: boolean };

/** a, b, … Z, aa, ab and so on. */
export function nameNumber(number: number): string {
  const before = number < LETTERS.length ? "" : nameNumber(Math.floor(number / LETTERS.length) - 1);
  return before + LETTERS.charAt(number % LETTERS.length);
}

/** Finds each module's function in a bundle. Modules share only the locals declared outside all of them. */
function modulesOf({ body }: Chunk): Range[] {
  return body
    .flatMap((statement) => (statement.type === "AssignmentStatement" ? statement.init : []))
    .flatMap((value) => (value.type === "TableConstructorExpression" ? value.fields : []))
    .flatMap(({ value }) => (value.type === "FunctionDeclaration" ? [(value as unknown as Name).range] : []));
}

/**
 * Gives the shortest free names to the most used variables. `uses` must be in source order. With `mayShare`,
 * two variables can share a name if their ranges of use do not overlap, since neither can then shadow the
 * other.
 */
function shortNames(
  uses: readonly Name[],
  taken: ReadonlySet<string>,
  mayShare: boolean,
): Map<string, string> {
  const found = new Map<string, { count: number; from: number; to: number }>();
  for (const { name, range } of uses) {
    const { count = 0, from = range[0] } = found.get(name) ?? {};
    found.set(name, { count: count + 1, from, to: range[1] });
  }
  const short = new Map<string, string>();
  const spans: Range[][] = [];
  for (const [name, { from, to }] of [...found].sort((a, b) => b[1].count - a[1].count)) {
    const isInUse = (number: number): boolean =>
      taken.has(nameNumber(number)) ||
      RESERVED.includes(nameNumber(number)) ||
      (spans[number] ?? []).some(([start, end]) => !mayShare || (start < to && from < end));
    let number = 0;
    while (isInUse(number)) number++;
    (spans[number] ??= []).push([from, to]);
    short.set(name, nameNumber(number));
  }
  return short;
}

/** Within a module, a name is always renamed the same way, so scoping does not change. */
function withShortLocals(lua: string): string {
  const names = new Set<Name>();
  const fixed = new Set<string>();
  const chunk = parse(lua, {
    luaVersion: "5.2",
    ranges: true,
    scope: true,
    onCreateNode: (node) => {
      if (node.type === "Identifier") names.add(node as Name);
      // A function that is declared with a colon has an implicit `self`, which cannot be renamed.
      const declared = node.type === "FunctionDeclaration" ? node.identifier : undefined;
      if (declared?.type === "MemberExpression" && declared.indexer === ":") fixed.add("self");
    },
  });
  const locals = [...names]
    .filter(({ isLocal, name }) => isLocal === true && !fixed.has(name))
    .sort((a, b) => a.range[0] - b.range[0]);
  const globals = [...names].flatMap(({ isLocal, name }) => (isLocal === false ? [name] : []));
  const modules = modulesOf(chunk);
  const moduleOf = ({ range: [start] }: Name): number =>
    modules.findIndex(([from, to]) => start >= from && start < to);

  const outer = new Set(locals.filter((local) => moduleOf(local) < 0).map(({ name }) => name));
  const shared = shortNames(
    locals.filter(({ name }) => outer.has(name)),
    new Set(globals),
    false,
  );
  const taken = new Set([...globals, ...shared.values()]);
  const uses = modules.map((): Name[] => []);
  for (const local of locals) if (!outer.has(local.name)) uses[moduleOf(local)]?.push(local);
  const own = uses.map((each) => shortNames(each, taken, true));

  let renamed = "";
  let from = 0;
  for (const local of locals) {
    const { name, range } = local;
    renamed += lua.slice(from, range[0]) + (shared.get(name) ?? own[moduleOf(local)]?.get(name) ?? name);
    from = range[1];
  }
  return renamed + lua.slice(from);
}

/** Replaces module names with numbers. The entry keeps its name, since the last line loads it by name. */
function withShortModules(lua: string): string {
  const numbers = new Map<string, number>();
  const declared = /^\["([\w.-]+)"\](?= = function\(\.\.\.\))/gm;
  for (const [, name = ""] of lua.matchAll(declared))
    if (!lua.includes(`require("${name}", ...)`)) numbers.set(name, numbers.size);
  const short = (found: string, name: string): string =>
    numbers.has(name) ? found.replace(name, String(numbers.get(name))) : found;
  return lua.replace(declared, short).replace(/\brequire\("([\w.-]+)"\)/g, short);
}

/** A load meets over a thousand imports of modules that are already loaded, and a call for each is costly. */
function withQuickImports(lua: string): string {
  return lua.replace(/ = require\(("\d+")\)$/gm, " = (____moduleCache[$1] or {value = require($1)}).value");
}

/** Minifies a piece of code that contains no strings or comments. */
function tighten(code: string): string {
  return (
    code
      .replace(/\n +/g, "\n")
      .replace(/ ?([=,+*/<>(){}%]|~=) ?/g, "$1")
      .replace(/\] (?=\w)/g, "]")
      // Next to a digit or a dot, `..` needs its spaces, or Lua would read it as part of that token.
      .replace(/(?<![\d.]) \.\. (?![\d.])/g, "..")
      .replace(/ - (?!-)/g, "-")
      .replace(/^ +| +$/g, "")
      .replace(/\bprototype\b/g, "_p")
      .replaceAll("____constructor", "_new")
      .replaceAll("__TS__Array", "_A")
      .replaceAll("__TS__", "_")
  );
}

/**
 * Shortens the names of locals, modules and the compiler's helpers, and drops the spaces that Lua does not
 * need. Line numbers and field names do not change, so an error from TTS can still be traced.
 */
export function compact(lua: string): string {
  // The compiler emits no long string, so none spans lines.
  return withShortLocals(withQuickImports(withShortModules(lua)))
    .split(STRING_OR_COMMENT)
    .map((part, index) => (index % 2 === 0 ? tighten(part) : part))
    .join("");
}
