// Drops the functions and modules that a script never uses, so that a game can import the whole package
// without making its script larger.

import {
  type AssignmentStatement,
  type CallExpression,
  type FunctionDeclaration,
  type MemberExpression,
  type Node,
  parse,
  type Statement,
  type TableKey,
} from "luaparse";

type Range = [from: number, to: number];

/** A part of a module that is kept only if something reads one of its names. */
interface Droppable {
  range: Range;
  name: string;
}

interface LuaModule {
  range: Range;
  droppable: Droppable[];
  /** The blocks that re-export names of another module, as `export { … } from` does. */
  reexports: { range: Range; names: string[] }[];
}

function rangeOf(node: Node): Range {
  return (node as Node & { range: Range }).range;
}

function exportedName(node: Node | null | undefined): string | undefined {
  const isExport =
    node?.type === "MemberExpression" && node.base.type === "Identifier" && node.base.name === "____exports";
  return isExport ? node.identifier.name : undefined;
}

function moduleOf(entry: TableKey): LuaModule {
  const found: LuaModule = { range: rangeOf(entry), droppable: [], reexports: [] };
  const add = (statement: Statement, name: string | undefined): string[] => {
    if (name !== undefined) found.droppable.push({ range: rangeOf(statement), name });
    return name === undefined ? [] : [name];
  };
  for (const statement of (entry.value as FunctionDeclaration).body) {
    if (statement.type === "FunctionDeclaration") add(statement, exportedName(statement.identifier));
    const [first, ...rest] = statement.type === "DoStatement" ? statement.body : [];
    if (
      first?.type === "LocalStatement" &&
      rest.length > 0 &&
      rest.every(({ type }) => type === "AssignmentStatement")
    ) {
      const names = rest.flatMap((each) =>
        add(each, exportedName((each as AssignmentStatement).variables[0])),
      );
      if (names.length === rest.length) found.reexports.push({ range: rangeOf(statement), names });
    }
  }
  return found;
}

/** The line breaks stay, so that line numbers do not change. */
function blanked(lua: string, ranges: readonly Range[]): string {
  let [kept, from] = ["", 0];
  for (const [start, end] of ranges.toSorted((a, b) => a[0] - b[0])) {
    if (start >= from) kept += lua.slice(from, start) + lua.slice(start, end).replace(/[^\n]/g, "");
    from = Math.max(from, end);
  }
  return kept + lua.slice(from);
}

/** Usage is matched by name only, so a function is kept if a field of that name is read from any table. */
export function withoutUnused(lua: string): string {
  const modules = new Map<string, LuaModule>();
  const uses: { at: number; name?: string; module?: string }[] = [];
  const quoted = (node: Node | undefined): string | undefined =>
    node?.type === "StringLiteral" ? node.raw : undefined;
  const note = (node: Node): void => {
    if (
      node.type === "TableKey" &&
      node.value.type === "FunctionDeclaration" &&
      node.value.parameters[0]?.type === "VarargLiteral"
    )
      modules.set(quoted(node.key) ?? "", moduleOf(node));
    if (node.type === "MemberExpression")
      uses.push({ at: rangeOf(node)[0], name: (node satisfies MemberExpression).identifier.name });
    if (node.type === "CallExpression" && node.base.type === "Identifier" && node.base.name === "require")
      uses.push({ at: rangeOf(node)[0], module: quoted((node satisfies CallExpression).arguments[0]) });
  };
  parse(lua, { luaVersion: "5.2", ranges: true, onCreateNode: note });

  // This repeatedly marks whatever the kept code uses, until nothing new is found.
  const [names, required] = [new Set<string | undefined>(), new Set<string | undefined>()];
  const droppedNow = (): Range[] =>
    [...modules].flatMap(([key, { range, droppable, reexports }]) =>
      required.has(key)
        ? [
            ...reexports
              .filter((block) => !block.names.some((name) => names.has(name)))
              .map((block) => block.range),
            ...droppable.filter(({ name }) => !names.has(name)).map((part) => part.range),
          ]
        : [[range[0], range[1] + 1] satisfies Range],
    );
  for (let known = -1; known < names.size + required.size;) {
    known = names.size + required.size;
    const isDropped = new Uint8Array(lua.length);
    for (const [from, to] of droppedNow()) isDropped.fill(1, from, to);
    for (const { name, module } of uses.filter(({ at }) => isDropped[at] === 0)) {
      names.add(name);
      required.add(module);
    }
  }
  return blanked(lua, droppedNow());
}
