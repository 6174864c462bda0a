import { type Node, parse } from "luaparse";

export interface Cured {
  lua: string;
  /** The problems that cannot be fixed automatically. Any entry fails the build. */
  faults: string[];
}

type Located = Node & { range: [number, number]; loc: { start: { line: number } } };

/**
 * MoonSharp leaves junk in a local that is declared with no value, and can crash on `goto`.
 * This gives each such local its `nil` and reports each `goto`. Line numbers do not change.
 */
export function cureForMoonSharp(lua: string): Cured {
  const insertions: { at: number; text: string }[] = [];
  const faults: string[] = [];

  const inspect = (node: Located): void => {
    if (node.type === "LocalStatement" && node.init.length === 0) {
      insertions.push({ at: node.range[1], text: ` = ${node.variables.map(() => "nil").join(", ")}` });
    } else if (node.type === "GotoStatement") {
      faults.push(
        `Line ${node.loc.start.line} of the emitted Lua has a goto, which crashes MoonSharp. Replace \`continue\` with an \`if\`.`,
      );
    }
  };
  parse(lua, {
    luaVersion: "5.2",
    ranges: true,
    locations: true,
    onCreateNode: (node) => {
      inspect(node as Located);
    },
  });

  let cured = "";
  let from = 0;
  for (const { at, text } of insertions.sort((a, b) => a.at - b.at)) {
    cured += lua.slice(from, at) + text;
    from = at;
  }
  return { lua: cured + lua.slice(from), faults };
}
