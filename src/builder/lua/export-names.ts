// Shortens the names that modules export. A script repeats each of them in every module that imports it.
import { type Identifier, type MemberExpression, type Node, parse } from "luaparse";

/** Matches the compiler's import lines, at the top of a module or in a block that re-exports. */
const IMPORTS = /^ *local (____\w+) = require\("([\w.-]+)"\)\n(?: *(?:local )?[\w.]+ = \1\.\w+\n|\n| +\n)*/gm;

interface Use {
  name: string;
  from: number;
  to: number;
}

function useOf({ identifier }: MemberExpression): Use {
  const [from, to] = (identifier as Identifier & { range: [number, number] }).range;
  return { name: identifier.name, from, to };
}

/** `shortName` maps a number to a name. This step must run before locals and modules are renamed. */
export function withShortExports(lua: string, shortName: (number: number) => string): string {
  const imports = [...lua.matchAll(IMPORTS)].filter(([, , module]) => module !== "lualib_bundle");
  const importedAt = new Uint8Array(lua.length);
  for (const { index, 0: lines } of imports) importedAt.fill(1, index, index + lines.length);
  const holders = new Set(
    [...lua.matchAll(/^ *(?:local )?(\w+) = require\("(?!lualib_bundle)/gm)].map(([, name]) => name),
  );
  const entry = /require\("([\w.-]+)", \.\.\.\)/.exec(lua)?.[1] ?? "";
  const entryStart = lua.indexOf(`["${entry}"] = function(...)`);
  const entryEnd = lua.indexOf("\n end,\n", entryStart);

  const uses: Use[] = [];
  // A name is kept if the entry exports it, or if it is read from a module other than by a plain import.
  const kept = new Set<string>();
  const note = (node: Node): void => {
    if (node.type !== "MemberExpression" || node.base.type !== "Identifier") return;
    const [use, base] = [useOf(node), node.base.name];
    if (base === "____exports" && use.from > entryStart && use.from < entryEnd) kept.add(use.name);
    else if (base === "____exports" || importedAt[use.from] === 1) uses.push(use);
    else if (holders.has(base)) kept.add(use.name);
  };
  parse(lua, { luaVersion: "5.2", ranges: true, onCreateNode: note });

  const short = new Map<string, string>();
  let [renamed, copied] = ["", 0];
  for (const { name, from, to } of uses
    .filter((use) => !kept.has(use.name))
    .sort((a, b) => a.from - b.from)) {
    if (!short.has(name)) short.set(name, shortName(short.size));
    renamed += lua.slice(copied, from) + (short.get(name) ?? name);
    copied = to;
  }
  return renamed + lua.slice(copied);
}
