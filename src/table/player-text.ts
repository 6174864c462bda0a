// Text that comes from players, and how wide any text is.
import { codePoints, fromCodePoints } from "../engine/characters";

export const MAX_NAME_LENGTH = 18;

/** These would be read as BBCode, XML or TTS's own {language} tags. */
const MARKUP = codePoints('[]<>&"{}');
const SPACE = 32;
const ELLIPSIS = 0x2026;

function isInvisible(point: number): boolean {
  const control = point < SPACE || (point >= 0x7f && point < 0xa0);
  // Line separators, and the marks that turn the text around them right to left.
  const layout = (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
  return control || layout || (point >= 0xd800 && point < 0xe000);
}

/** Any text as one plain, short line. It may be empty. */
export function plainText(text: string, maxLength: number): string {
  const kept: number[] = [];
  for (const point of codePoints(text)) {
    if (kept.length > maxLength) break;
    const spare = point === SPACE && (kept[kept.length - 1] ?? SPACE) === SPACE;
    if (!spare && !isInvisible(point) && !MARKUP.includes(point)) kept.push(point);
  }
  if (kept[kept.length - 1] === SPACE) kept.pop();
  return fromCodePoints(kept.length > maxLength ? [...kept.slice(0, maxLength - 1), ELLIPSIS] : kept);
}

export interface Extent {
  /** Of the longest line, with a wide character counted twice. */
  columns: number;
  lines: number;
}

const NEWLINE = 10;
const FIRST_WIDE = 0x2e80;
const MAX_REMEMBERED = 500;

let remembered: Partial<Record<string, Extent>> = {};
let rememberedCount = 0;

function measure(text: string): Extent {
  const extent: Extent = { columns: 0, lines: 1 };
  let columns = 0;
  for (const point of codePoints(text)) {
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
