// Converts boxes of text to outlines with satori.
import { readFileSync } from "node:fs";
import satori, { type Font, type SatoriNode } from "satori";
import { fontFile, type FontName } from "./font";
import type { Svg } from "./svg";
import { Unprintable } from "./unprintable";

export interface Node {
  type: string;
  key: string | null;
  props: { style: Record<string, string | number>; children?: Node[] | string };
}

interface Typeset {
  outlines: Svg;
  height: number;
  /** The position of each box after layout. */
  nodes: SatoriNode[];
}

let fonts: Font[] | undefined;

function loadFonts(): Font[] {
  const font = (weight: 700 | 900, file: FontName): Font => {
    return {
      name: "Rounded",
      weight,
      data: readFileSync(fontFile(file)),
    };
  };
  return (fonts ??= [font(700, "700Bold"), font(900, "900Black")]);
}

async function run(root: Node, width: number): Promise<Typeset> {
  const nodes: SatoriNode[] = [];
  const svg = await satori(root as Parameters<typeof satori>[0], {
    width,
    fonts: loadFonts(),
    loadAdditionalAsset: (_language, text) =>
      Promise.reject(new Unprintable(`The font has no glyph for "${text}".`)),
    onNodeDetected: (node) => nodes.push(node),
  });
  return {
    // Only the outlines are kept: the masks around them have ids that would clash.
    outlines: (svg.match(/<path fill="[^"]*" d="[^"]*"\/>/g) ?? []).join(""),
    height: Number(/height="([\d.]+)"/.exec(svg)?.[1]),
    nodes,
  };
}

const underWay = new Map<string, Promise<Typeset>>();

/** A sheet's cards are drawn concurrently and repeat many texts, so identical requests share one result. */
export function typeset(root: Node, width: number): Promise<Typeset> {
  const key = JSON.stringify([root, width]);
  const result = underWay.get(key) ?? run(root, width).finally(() => underWay.delete(key));
  underWay.set(key, result);
  return result;
}
