// A layout as text: its nodes between slashes, each after the nodes that it is made of.
// A node is a run of numbers and then its names, with commas between.
// A star and a number stand for all the names of that earlier node.
import { asciiAfter, fields } from "./characters";
import { decode, MAX_NUMBER } from "./codec";
import { between, list, oneOf, optional, struct, whole } from "./schema";
import { type Layout, LAYOUT_KINDS } from "./shapes";

export interface NodeHead {
  kind: Layout["kind"];
  /** The size is omitted when it is 0. */
  size: number | undefined;
  /** The positions of earlier nodes. */
  items: number[];
}

export const nodeHeadCodec = struct<NodeHead>()([
  ["kind", oneOf(LAYOUT_KINDS)],
  ["size", optional(between(-1000, MAX_NUMBER))],
  ["items", list(whole, 1000)],
]);

/** Parses every node, with the root last. Returns undefined if the text is corrupt. */
export function layoutNodes(text: string): Layout[] | undefined {
  const nodes: Layout[] = [];
  for (const node of fields(text, "/")) {
    const words = fields(node, ",");
    const head = decode(nodeHeadCodec, words[0] ?? "");
    if (head === undefined || head.items.some((index) => index >= nodes.length)) return undefined;
    const names = words.slice(1).flatMap((word) => {
      const earlier = asciiAfter(word, "*");
      return earlier === undefined ? [word] : (nodes[decode(whole, earlier) ?? -1]?.names ?? []);
    });
    const items = head.items.map((index) => nodes[index] as Layout);
    nodes.push({ kind: head.kind, size: head.size ?? 0, names, items });
  }
  return nodes;
}
