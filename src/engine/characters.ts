// Text on Node. The Lua bundles get characters-lua.ts in its place; both give the same answers.

export function codePoints(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0) ?? 0);
}

export function fromCodePoints(points: readonly number[]): string {
  return points.map((point) => String.fromCodePoint(point)).join("");
}

/** The length of ASCII text. For other text it differs by runtime, and is good only for estimates. */
export function asciiLength(text: string): number {
  return text.length;
}

/** The runs of ASCII text between separators. Empty runs are left out. */
export function fields(text: string, separator: string): string[] {
  return text.split(separator).filter((field) => field !== "");
}

/**
 * Parses stored text into numbers: each is a letter's value plus 52 times the digits before it. Returns
 * undefined if the text is malformed. The Lua version also caches each number's text in `tokens`, which
 * speeds up the next save.
 */
export function numbersIn(
  text: string,
  letters: Partial<Record<string, number>>,
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- only the Lua form needs it
  _tokens: Partial<Record<number, string>>,
): number[] | undefined {
  if (/[^0-9A-Za-z]|\d{9}|\d$/.test(text)) return undefined;
  const numbers: number[] = [];
  let digits = "";
  for (const character of text) {
    const letter = letters[character];
    if (letter !== undefined) numbers.push(+digits * 52 + letter);
    digits = letter === undefined ? digits + character : "";
  }
  return numbers;
}

/** The first characters of ASCII text. */
export function asciiStart(text: string, length: number): string {
  return text.slice(0, length);
}

/** Returns the rest of ASCII text after the prefix `start`, or undefined if it lacks that prefix. */
export function asciiAfter(text: string, start: string): string | undefined {
  return text.startsWith(start) ? text.slice(start.length) : undefined;
}

/** The characters of ASCII text from `start`, counted from 0, up to `end`. */
export function asciiSlice(text: string, start: number, end: number): string {
  return text.slice(start, end);
}

/**
 * A hash below 2^31. The text is padded to a multiple of 28, and each 7 characters are a number in base 128.
 */
export function asciiHash(text: string): number {
  let hash = 0;
  for (const group of text.padEnd(28 * Math.ceil(text.length / 28)).match(/.{7}/gs) ?? [])
    hash = (hash * 1000003 + codePoints(group).reduce((high, point) => high * 128 + point, 0)) % 2147483629;
  return hash;
}
