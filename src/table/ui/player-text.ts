// Text that comes from players, and how wide any text is.
import { codePoints, fromCodePoints } from "../../engine/characters";
import { spend } from "../../engine/work-budget";

export const MAX_NAME_LENGTH = 18;

/** These would be read as BBCode, XML or TTS's own {language} tags. */
const IS_MARKUP: Partial<Record<number, boolean>> = {};
for (const point of codePoints('[]<>&"{}')) IS_MARKUP[point] = true;
type Range = readonly [first: number, last: number];

const SPACE = 32;
const ELLIPSIS = 0x2026;

/**
 * Control characters, lone surrogates, and what Unicode calls default-ignorable, such as a zero-width space.
 * Combining accents are included, since they can make two different names look the same.
 */
// prettier-ignore
const INVISIBLE: readonly Range[] = [
  [0, 0x1f], [0x7f, 0x9f], [0xad, 0xad], [0x300, 0x36f], [0x61c, 0x61c], [0x115f, 0x1160], [0x17b4, 0x17b5],
  [0x180b, 0x180f], [0x200b, 0x200f], [0x2028, 0x202e], [0x2060, 0x206f], [0x3164, 0x3164], [0xd800, 0xdfff],
  [0xfe00, 0xfe0f], [0xfeff, 0xfeff], [0xffa0, 0xffa0], [0xfff0, 0xfffb], [0x1bca0, 0x1bca3], [0x1d173, 0x1d17a],
  [0xe0000, 0xe0fff],
];
/** The other spaces, and Braille's empty cell. */
// prettier-ignore
const BLANK: readonly Range[] = [
  [0xa0, 0xa0], [0x1680, 0x1680], [0x2000, 0x200a], [0x202f, 0x202f], [0x205f, 0x205f], [0x2800, 0x2800],
  [0x3000, 0x3000],
];

/** The ranges are in ascending order. */
function isAmong(point: number, ranges: readonly Range[]): boolean {
  for (const range of ranges) if (point <= range[1]) return point >= range[0];
  return false;
}

/** Cleans any text into one short line without markup or invisible characters. The result may be empty. */
export function plainText(text: string, maxLength: number): string {
  const kept: number[] = [];
  for (const given of codePoints(text)) {
    if (kept.length > maxLength) break;
    const point = isAmong(given, BLANK) ? SPACE : given;
    const spare = point === SPACE && (kept[kept.length - 1] ?? SPACE) === SPACE;
    if (!spare && !isAmong(point, INVISIBLE) && IS_MARKUP[point] !== true) kept.push(point);
  }
  if (kept[kept.length - 1] === SPACE) kept.pop();
  return shortened(kept, maxLength);
}

/** The text of these characters, with an ellipsis if there are too many. */
function shortened(points: number[], maxLength: number): string {
  return fromCodePoints(
    points.length > maxLength ? points.slice(0, maxLength - 1).concat([ELLIPSIS]) : points,
  );
}

export interface Extent {
  /** The width of the longest line, with a wide character counted twice. */
  columns: number;
  lines: number;
}

const NEWLINE = 10;
const FIRST_WIDE = 0x2e80;
const MAX_REMEMBERED = 500;
/** Plain text is measured in a few calls, and any other character by character. */
const PLAIN_COST = 150;
const MEASURING_COST = 110;

let remembered: Partial<Record<string, Extent>> = {};
let rememberedCount = 0;

function measure(text: string): Extent {
  spend(PLAIN_COST);
  const points = codePoints(text);
  // eslint-disable-next-line no-restricted-syntax -- the list is not empty, and a loop is what this avoids
  const isPlain = text !== "" && Math.min(...points) > NEWLINE && Math.max(...points) < FIRST_WIDE;
  if (isPlain) return { columns: points.length, lines: 1 };
  spend(MEASURING_COST * points.length);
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

/** Cuts a line that is wider than this many columns, and ends it with an ellipsis. */
export function cutToColumns(text: string, columns: number): string {
  if (extentOf(text).columns <= columns) return text;
  spend(2 * MEASURING_COST * columns);
  let used = 1;
  const kept = codePoints(text).filter((point) => (used += point >= FIRST_WIDE ? 2 : 1) <= columns);
  return fromCodePoints(kept.concat([ELLIPSIS]));
}
