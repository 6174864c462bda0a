// Text as outlines, so that no system font is needed. A missing glyph or an overflow fails the build.
import { BadInput, messageOf } from "../../files/bad-input";
import { isJapanese, phrasesOf } from "./japanese";
import { moved, type Svg } from "./svg";
import { type Node, typeset } from "./typeset";
import { Unprintable } from "./unprintable";

const LINE_HEIGHT = 1.2;
const SHRINK_STEP = 2;

const SPACE = 0.28;

/** A span of text in one style, or a round symbol that is positioned by its centre. */
export type Run =
  | { text: string; color?: string; weight?: 700 | 900 }
  | { symbol: (x: number, y: number, size: number) => Svg };

export interface TextBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TextStyle {
  size: number;
  /** The text may shrink to this size in order to fit. */
  minSize?: number;
  maxLines?: number;
  color: string;
  weight: 700 | 900;
}

const box = (style: Node["props"]["style"], children?: Node[] | string, key: string | null = null): Node => {
  return { type: "div", key, props: { style: { display: "flex", ...style }, children } };
};

const SYMBOL = "\ufffc";

function plainOf(runs: readonly Run[]): string {
  return runs.map((run) => ("text" in run ? run.text : SYMBOL)).join("");
}

/**
 * Japanese has no spaces, so one is inserted wherever a line may break. Existing spaces become non-breaking.
 */
function inPhrases(runs: readonly Run[]): Run[] {
  let before = "";
  return runs.flatMap((run): Run[] => {
    const spaced = phrasesOf("text" in run ? run.text.replaceAll(" ", "\u00a0") : SYMBOL, before).join(" ");
    before += "text" in run ? run.text : SYMBOL;
    // The heaviest font weight makes kanji illegible.
    if ("text" in run) return [{ ...run, text: spaced, weight: 700 }];
    return spaced === SYMBOL ? [run] : [{ text: " " }, run];
  });
}

/** One box for each word, so that lines break at spaces alone. A word can hold several runs. */
function wordsOf(runs: readonly Run[], size: number): Node[] {
  const words: Node[][] = [[]];
  runs.forEach((run, index) => {
    if ("symbol" in run) {
      words.at(-1)?.push(box({ width: size * 1.3, height: size }, undefined, `symbol ${index}`));
      return;
    }
    const style = {
      ...(run.color === undefined ? {} : { color: run.color }),
      ...(run.weight === undefined ? {} : { fontWeight: run.weight }),
    };
    // A number stays with its noun.
    run.text
      .replace(/(\d) (?=\p{Script=Latin})/gu, "$1\u00a0")
      .split(" ")
      .forEach((part, place) => {
        if (place > 0) words.push([]);
        if (part !== "") words.at(-1)?.push(box(style, part));
      });
  });
  return words
    .filter((parts) => parts.length > 0)
    .map((parts) => box({ alignItems: "center", flexShrink: 0 }, parts, "word"));
}

interface Laid {
  svg: Svg;
  lines: number;
  widestWord: number;
}

async function lay(given: readonly Run[], width: number, size: number, style: TextStyle): Promise<Laid> {
  const isSpaced = !isJapanese(plainOf(given));
  const runs = isSpaced ? given : inPhrases(given);
  const root = box(
    {
      flexWrap: "wrap",
      justifyContent: "center",
      columnGap: isSpaced ? size * SPACE : 0,
      width,
      fontSize: size,
      lineHeight: LINE_HEIGHT,
      color: style.color,
      fontWeight: style.weight,
    },
    wordsOf(runs, size),
  );
  const { outlines, height, nodes } = await typeset(root, width);
  const symbols = nodes.map((node) => {
    const run = runs[Number(/^symbol (\d+)$/.exec(String(node.key))?.[1])];
    return run !== undefined && "symbol" in run
      ? run.symbol(node.left + node.width / 2, node.top + node.height / 2, size * 1.2)
      : "";
  });
  return {
    svg: outlines + symbols.join(""),
    lines: Math.round(height / (size * LINE_HEIGHT)),
    widestWord: Math.max(0, ...nodes.flatMap((node) => (node.key === "word" ? [node.width] : []))),
  };
}

/** Finds the narrowest width that gives the same number of lines, so that no line is left with one word. */
async function balance(
  runs: readonly Run[],
  width: number,
  size: number,
  style: TextStyle,
  laid: Laid,
): Promise<[Laid, number]> {
  let best: [Laid, number] = [laid, width];
  for (let step = width / 4; laid.lines > 1 && step > 8; step /= 2) {
    const narrower = Math.round(best[1] - step);
    const tried = await lay(runs, narrower, size, style);
    if (tried.lines === laid.lines && tried.widestWord <= narrower) best = [tried, narrower];
  }
  return best;
}

/** Draws text centred in its box. Returns undefined if it cannot fit. */
export async function tryText(
  content: string | readonly Run[],
  area: TextBox,
  style: TextStyle,
): Promise<Svg | undefined> {
  const runs = typeof content === "string" ? [{ text: content }] : content;
  for (let size = style.size; size >= (style.minSize ?? style.size); size -= SHRINK_STEP) {
    const laid = await lay(runs, area.width, size, style);
    const height = laid.lines * size * LINE_HEIGHT;
    if (
      laid.lines <= (style.maxLines ?? 1) &&
      laid.widestWord <= area.width &&
      (laid.lines === 1 || height <= area.height)
    ) {
      const [balanced, width] = await balance(runs, area.width, size, style, laid);
      return moved(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, 1, balanced.svg);
    }
  }
  return undefined;
}

export async function text(content: string | readonly Run[], area: TextBox, style: TextStyle): Promise<Svg> {
  const svg = await tryText(content, area, style);
  if (svg !== undefined) return svg;
  const words = typeof content === "string" ? content : plainOf(content).replaceAll(SYMBOL, "*");
  throw new Unprintable(`"${words}" does not fit its box of ${area.width} by ${area.height} pixels.`);
}

const captions = new Map<string, Promise<Svg>>();

/** Draws one bold line centred on `x` and `y`. It is laid out large and then scaled, so any units work. */
export async function caption(
  content: string,
  x: number,
  y: number,
  width: number,
  size: number,
  color: string,
): Promise<Svg> {
  if (content === "") return "";
  const scale = size / 100;
  const box = { x: -width / scale / 2, y: -80, width: width / scale, height: 160 };
  const key = `${content} ${box.width} ${color}`;
  const laid = captions.get(key) ?? text(content, box, { size: 100, minSize: 30, color, weight: 900 });
  captions.set(key, laid);
  return moved(x, y, scale, await laid);
}

/** Reports a drawing failure as bad input. Missing glyphs and overflows in users' text show up only then. */
export function userText(place: string, drawn: Promise<Svg>): Promise<Svg> {
  return drawn.catch((error: unknown) => {
    throw new BadInput(`${place}: ${messageOf(error)}`, { cause: error });
  });
}
