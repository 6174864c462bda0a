// Text on Node. The Lua bundles get characters-lua.ts in its place; both give the same answers.

export function codePoints(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0) ?? 0);
}

export function fromCodePoints(points: readonly number[]): string {
  return points.map((point) => String.fromCodePoint(point)).join("");
}

/** The length of text that is known to be ASCII. */
export function asciiLength(text: string): number {
  return text.length;
}

/** The runs of ASCII text between separators. Empty runs are left out. */
export function fields(text: string, separator: string): string[] {
  return text.split(separator).filter((field) => field !== "");
}

/** Gives each run of digits and the letter that ends it, one a call. Anything else is passed over. */
export function tokenizer(text: string): () => [digits: string, letter: string] | undefined {
  const pattern = /(\d*)([A-Za-z])/g;
  return () => {
    const found = pattern.exec(text);
    if (found === null) pattern.lastIndex = text.length;
    return found === null ? undefined : [found[1] ?? "", found[2] ?? ""];
  };
}

export function digitsToNumber(digits: string): number {
  return Number(digits);
}

/** The first characters of ASCII text. */
export function asciiStart(text: string, length: number): string {
  return text.slice(0, length);
}
