// The compiler declares each import and each destructured field in its own statement, and often sets it to
// nil first. Merging those statements makes a script smaller and faster. Line numbers do not change.
import { type Node, parse, type Statement } from "luaparse";

type Placed<T> = T & { range: [number, number]; isLocal?: boolean };

interface Edit {
  from: number;
  to: number;
  text: string;
}

interface Parsed {
  blocks: Placed<Statement>[][];
  /** The offsets at which each variable name occurs, in ascending order. */
  mentions: Map<string, number[]>;
}

function parsed(lua: string): Parsed {
  const nodes = new Set<Placed<Node>>();
  const onCreateNode = (node: Node): void => void nodes.add(node as Placed<Node>);
  parse(lua, { luaVersion: "5.2", ranges: true, scope: true, onCreateNode });
  const found: Parsed = { blocks: [], mentions: new Map() };
  for (const node of nodes) {
    if ("body" in node) found.blocks.push(node.body as Placed<Statement>[]);
    if (node.type !== "Identifier" || node.isLocal === undefined) continue;
    if (!found.mentions.has(node.name)) found.mentions.set(node.name, []);
    found.mentions.get(node.name)?.push(node.range[0]);
  }
  return found;
}

function edited(lua: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const { from, to, text } of edits.sort((a, b) => a.from - b.from)) {
    result += lua.slice(done, from) + text;
    done = to;
  }
  return result + lua.slice(done);
}

/** The name and the value of a statement that sets exactly one variable. */
function single(
  statement: Statement | undefined,
  type: "LocalStatement" | "AssignmentStatement",
): { name: string; value: Placed<Node> } | undefined {
  if (statement?.type !== type || statement.variables.length !== 1 || statement.init.length !== 1)
    return undefined;
  const [[variable], [value]] = [statement.variables, statement.init];
  return variable?.type === "Identifier" ? { name: variable.name, value: value as Placed<Node> } : undefined;
}

/** `local a = nil … a = b` becomes `local a = b`, if nothing uses `a` until then. */
function declareLate(lua: string): string {
  const { blocks, mentions } = parsed(lua);
  const edits = blocks.flatMap((block) =>
    block.flatMap((statement): Edit[] => {
      const local = single(statement, "LocalStatement");
      if (local?.value.type !== "NilLiteral") return [];
      const [from, to] = statement.range;
      const [first, second = Infinity] = mentions.get(local.name)?.filter((offset) => offset >= to) ?? [];
      const next = block.find(({ range }) => range[0] === first);
      if (next === undefined || single(next, "AssignmentStatement") === undefined || second < next.range[1])
        return [];
      return [
        { from, to, text: "" },
        { from: next.range[0], to: next.range[0], text: "local " },
      ];
    }),
  );
  return edited(lua, edits);
}

interface FieldRead {
  name: string;
  /** The variable whose field is read. */
  source: string;
  from: number;
  valueFrom: number;
  to: number;
}

function fieldRead(statement: Placed<Statement>): FieldRead | undefined {
  const local = single(statement, "LocalStatement");
  if (local?.value.type !== "MemberExpression" || local.value.base.type !== "Identifier") return undefined;
  const [from, to] = statement.range;
  return { name: local.name, source: local.value.base.name, from, valueFrom: local.value.range[0], to };
}

/** The runs of statements that read fields of one variable. */
function runsIn(block: readonly Placed<Statement>[]): FieldRead[][] {
  const runs: FieldRead[][] = [];
  let run: FieldRead[] = [];
  for (const read of block.map(fieldRead)) {
    const continues = run.every(
      ({ name, source }) => source === read?.source && name !== source && name !== read.name,
    );
    if (!continues) run = [];
    if (read !== undefined && run.push(read) === 2) runs.push(run);
  }
  return runs;
}

/** `local a = t.a local b = t.b` becomes `local a, b = t.a, t.b`. */
function declareTogether(lua: string): string {
  const edits = parsed(lua)
    .blocks.flatMap(runsIn)
    .flatMap((run) =>
      run.flatMap(({ from, valueFrom, to }, index): Edit[] => [
        {
          from,
          to: valueFrom,
          text: index === 0 ? `local ${run.map(({ name }) => name).join(", ")} = ` : "",
        },
        { from: to, to, text: index < run.length - 1 ? "," : "" },
      ]),
    );
  return edited(lua, edits);
}

export function withFewerLocals(lua: string): string {
  return declareTogether(declareLate(lua));
}
