import { type Identifier, parse } from "luaparse";

const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|--.*)/;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Keywords, and libraries that a local should not be mistaken for. */
const RESERVED = ["do", "if", "in", "or", "and", "end", "for", "nil", "not", "io", "os"];

type Name = Identifier & { range: [number, number]; isLocal?: boolean };

/** a, b, … Z, aa, ab and so on. */
function nameNumber(number: number): string {
  const before = number < LETTERS.length ? "" : nameNumber(Math.floor(number / LETTERS.length) - 1);
  return before + LETTERS.charAt(number % LETTERS.length);
}

/** One name always becomes the same other name, so no scope changes. The most used become the shortest. */
function withShortLocals(lua: string): string {
  const names = new Set<Name>();
  parse(lua, {
    luaVersion: "5.2",
    ranges: true,
    scope: true,
    onCreateNode: (node) => {
      if (node.type === "Identifier") names.add(node as Name);
    },
  });
  const locals = [...names].filter(({ isLocal, name }) => isLocal === true && name !== "self");
  const taken = new Set([...names].flatMap(({ isLocal, name }) => (isLocal === false ? [name] : [])));
  const uses = new Map<string, number>();
  for (const { name } of locals) uses.set(name, (uses.get(name) ?? 0) + 1);

  const short = new Map<string, string>();
  let next = 0;
  for (const [name] of [...uses].sort((a, b) => b[1] - a[1])) {
    while (taken.has(nameNumber(next)) || RESERVED.includes(nameNumber(next))) next++;
    short.set(name, nameNumber(next++));
  }
  let renamed = "";
  let from = 0;
  for (const { name, range } of locals.sort((a, b) => a.range[0] - b.range[0])) {
    renamed += lua.slice(from, range[0]) + (short.get(name) ?? name);
    from = range[1];
  }
  return renamed + lua.slice(from);
}

/**
 * Shortens local names, and drops the indentation and the spaces that Lua does not need.
 * Every line number stays, and so do the names of modules and fields, so an error from TTS can still be traced.
 */
export function compact(lua: string): string {
  const tighten = (code: string): string => code.replace(/\n +/g, "\n").replace(/ ?([=,+*/<>]|~=) ?/g, "$1");
  // The compiler emits no long string, so none spans lines.
  return withShortLocals(lua)
    .split(STRING_OR_COMMENT)
    .map((part, index) => (index % 2 === 0 ? tighten(part) : part))
    .join("");
}
