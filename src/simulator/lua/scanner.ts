const sets: Partial<Record<string, Partial<Record<string, boolean>>>> = {};

function setOf(characters: string): Partial<Record<string, boolean>> {
  const known = sets[characters];
  if (known !== undefined) return known;
  const set: Partial<Record<string, boolean>> = {};
  for (let index = 1; index <= string.len(characters); index++)
    set[string.sub(characters, index, index)] = true;
  return (sets[characters] = set);
}

/** Reads text a character at a time. Patterns would misread non-ASCII text on MoonSharp. */
export class Scanner {
  private at = 1;

  constructor(
    private readonly text: string,
    private readonly language: string,
  ) {}

  fail(problem: string): never {
    throw `${this.language}: ${problem} at character ${this.at}`;
  }

  /** The next character, or "" at the end. */
  peek(): string {
    return string.sub(this.text, this.at, this.at);
  }

  next(count = 1): string {
    if (this.peek() === "") this.fail("the text ends early");
    this.at += count;
    return string.sub(this.text, this.at - count, this.at - 1);
  }

  sees(expected: string): boolean {
    return string.sub(this.text, this.at, this.at + string.len(expected) - 1) === expected;
  }

  /** Moves past the expected text if it is next. */
  accept(expected: string): boolean {
    const found = this.sees(expected);
    if (found) this.at += string.len(expected);
    return found;
  }

  expect(expected: string): void {
    if (!this.accept(expected)) this.fail(`${expected} is expected`);
  }

  /** Consumes characters for as long as they are among the given ones. */
  takeAmong(characters: string): string {
    const { text, at: from } = this;
    const wanted = setOf(characters);
    let at = from;
    while (wanted[string.sub(text, at, at)] === true) at += 1;
    this.at = at;
    return string.sub(text, from, at - 1);
  }

  /** Consumes the text before the marker, or the rest of the text if there is no marker. */
  takeUntil(marker: string): string {
    const from = this.at;
    // eslint-disable-next-line no-restricted-syntax -- a plain search compares whole characters
    const [found] = string.find(this.text, marker, from, true);
    this.at = typeof found === "number" ? found : string.len(this.text) + 1;
    return string.sub(this.text, from, this.at - 1);
  }

  skipSpace(): void {
    this.takeAmong(" \t\r\n");
  }
}

export const IS_UTF16 = string.len("é") === 1;

export function utf8Bytes(point: number): number[] {
  const tail = (below: number): number => 0x80 + (Math.floor(point / below) % 64);
  if (point < 0x80) return [point];
  if (point < 0x800) return [0xc0 + Math.floor(point / 64), tail(1)];
  if (point < 0x10000) return [0xe0 + Math.floor(point / 4096), tail(64), tail(1)];
  return [0xf0 + Math.floor(point / 262144), tail(4096), tail(64), tail(1)];
}

/** Encodes a Basic Multilingual Plane code point as this runtime stores text (UTF-16 or UTF-8). */
export function character(point: number): string {
  return IS_UTF16 ? string.char(point) : string.char(...utf8Bytes(point));
}
