// The layout of a game's saved text, which the build works out so that the script does not have to.
import { encode } from "../../engine/codec";
import { fieldsLayout, layoutOf, nameLayout } from "../../engine/layout";
import { nodeHeadCodec } from "../../engine/layout-text";
import { whole } from "../../engine/schema";
import type { Layout } from "../../engine/shapes";
import { DEAL_ORDER, partsOf } from "../../table/state/save-sections";
import type { TableGame } from "../../table/table-game";
import type { TableTypes } from "../../table/ui/controls";

export function savedLayout(game: TableGame<TableTypes>): Layout {
  return fieldsLayout("record", [
    ...partsOf(game).map(({ name, schema }) => [name, layoutOf(schema)] as const),
    [DEAL_ORDER, nameLayout(game.rules.dealOrder ?? [])],
  ]);
}

/**
 * Joins names with commas. A sequence that equals all the names of an earlier node becomes a reference to it.
 */
function shortened(names: readonly string[], earlier: readonly (readonly string[])[]): string {
  const longestFirst = [...earlier.entries()].sort(([, a], [, b]) => b.length - a.length);
  let text = `,${names.join()},`;
  for (const [position, run] of longestFirst)
    if (run.length > 1) text = text.replace(`,${run.join()},`, `,*${encode(whole, position)},`);
  return names.length === 0 ? "" : text.slice(0, -1);
}

/** Serialises a layout for `layoutNodes` to read. A node that occurs several times is written once. */
export function layoutText(root: Layout): string {
  const positions = new Map<string, number>();
  const nodes: string[] = [];
  const namesOfNodes: (readonly string[])[] = [];
  const positionOf = ({ kind, size, names, items }: Layout): number => {
    const bad = names.find((name, index) => !/^[\w+-]+$/.test(name) || names.indexOf(name) < index);
    if (bad !== undefined)
      throw new Error(`"${bad}" cannot be stored. A name is letters, digits, +, - and _, and is used once.`);
    const head = encode(nodeHeadCodec, {
      kind,
      size: size === 0 ? undefined : size,
      items: items.map(positionOf),
    });
    const key = [head, ...names].join();
    if (!positions.has(key)) {
      positions.set(key, nodes.push(head + shortened(names, namesOfNodes)) - 1);
      namesOfNodes.push(names);
    }
    return positions.get(key) ?? 0;
  };
  positionOf(root);
  return nodes.join("/");
}
