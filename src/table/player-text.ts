// Text that comes from players, and how wide any text is.
import { asciiLength, codePoints, fromCodePoints } from "../engine/characters";

export const MAX_NAME_LENGTH = 18;

/** These would be read as BBCode, XML or TTS's own {language} tags. */
const IS_MARKUP: Partial<Record<number, boolean>> = {};
for (const point of codePoints('[]<>&"{}')) IS_MARKUP[point] = true;
const SPACE = 32;
const ELLIPSIS = 0x2026;

function isInvisible(point: number): boolean {
  if (point < 0xa0) return point < SPACE || point >= 0x7f;
  // Line separators, and the marks that turn the text around them right to left.
  const layout = (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
  return layout || (point >= 0xd800 && point < 0xe000);
}

/** Any text as one plain, short line. It may be empty. */
export function plainText(text: string, maxLength: number): string {
  const kept: number[] = [];
  for (const point of codePoints(text)) {
    if (kept.length > maxLength) break;
    const spare = point === SPACE && (kept[kept.length - 1] ?? SPACE) === SPACE;
    if (!spare && !isInvisible(point) && IS_MARKUP[point] !== true) kept.push(point);
  }
  if (kept[kept.length - 1] === SPACE) kept.pop();
  return fromCodePoints(kept.length > maxLength ? kept.slice(0, maxLength - 1).concat([ELLIPSIS]) : kept);
}

export interface Extent {
  /** Of the longest line, with a wide character counted twice. */
  columns: number;
  lines: number;
}

const NEWLINE = 10;
const FIRST_WIDE = 0x2e80;
const MAX_REMEMBERED = 500;
const MEASURING_COST = 60;

let remembered: Partial<Record<string, Extent>> = {};
let rememberedCount = 0;

function measure(text: string): Extent {
  const points = codePoints(text);
  // eslint-disable-next-line no-restricted-syntax -- the list is not empty, and a loop is what this avoids
  const isPlain = text !== "" && Math.min(...points) > NEWLINE && Math.max(...points) < FIRST_WIDE;
  if (isPlain) return { columns: points.length, lines: 1 };
  const extent: Extent = { columns: 0, lines: 1 };
  let columns = 0;
  for (const point of points) {
    if (point === NEWLINE) extent.lines += 1;
    columns = point === NEWLINE ? 0 : columns + (point >= FIRST_WIDE ? 2 : 1);
    if (columns > extent.columns) extent.columns = columns;
  }
  return extent;
}

/** The same few labels are drawn again and again, so their sizes are remembered. */
export function extentOf(text: string): Extent {
  const key = `:${text}`;
  const known = remembered[key];
  if (known !== undefined) return known;
  rememberedCount = (rememberedCount + 1) % MAX_REMEMBERED;
  if (rememberedCount === 0) remembered = {};
  return (remembered[key] = measure(text));
}

/** Rough instructions that `extentOf` would take. Text with a wide character is walked one character at a time. */
export function measuringCost(text: string): number {
  return remembered[`:${text}`] === undefined ? asciiLength(text) * MEASURING_COST : 0;
}
