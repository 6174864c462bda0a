// Text in Lua: UTF-16 units on MoonSharp, UTF-8 bytes on standard Lua. MoonSharp's patterns look at the low
// byte of a character alone, so "本" matches ",". Players' text is therefore never matched against a pattern,
// and is handled as code points.

const IS_UTF16 = "é".length === 1;
/** Every Lua runtime can pass this many values in one call. */
const SHORT = 200;
/** A code point below this is a single unit. */
const ONE_UNIT = IS_UTF16 ? 0xd800 : 0x80;
const REPLACEMENT = 0xfffd;

/** `string.unicode` is a MoonSharp extension. Its `string.byte` returns 63 for anything past Latin-1. */
const unitAt = (string as { unicode?: typeof string.byte }).unicode ?? string.byte;

function fromUtf16(text: string): number[] {
  const points: number[] = [];
  let count = 0;
  let at = 1;
  while (at <= text.length) {
    const unit = unitAt(text, at);
    const next = unit >= 0xd800 && unit < 0xdc00 && at < text.length ? unitAt(text, at + 1) : 0;
    const isPair = next >= 0xdc00 && next < 0xe000;
    points[count] = isPair ? 0x10000 + (unit - 0xd800) * 0x400 + (next - 0xdc00) : unit;
    count += 1;
    at += isPair ? 2 : 1;
  }
  return points;
}

function fromUtf8(text: string): number[] {
  const points: number[] = [];
  let count = 0;
  let at = 1;
  while (at <= text.length) {
    const lead = string.byte(text, at);
    const extra = lead < 0xc0 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    let point = lead - ([0, 0xc0, 0xe0, 0xf0][extra] ?? 0);
    if (at + extra > text.length) point = REPLACEMENT;
    else for (let more = 1; more <= extra; more++) point = point * 64 + (string.byte(text, at + more) % 64);
    points[count] = point;
    count += 1;
    at += extra + 1;
  }
  return points;
}

export function codePoints(text: string): number[] {
  if (text !== "" && text.length <= SHORT) {
    // Most text has one unit for each character, and then one call reads it all.
    const units = [...unitAt(text, 1, text.length)];
    // eslint-disable-next-line no-restricted-syntax -- the list is not empty
    if (Math.max(...units) < ONE_UNIT) return units;
  }
  return IS_UTF16 ? fromUtf16(text) : fromUtf8(text);
}

function toUtf16(points: readonly number[]): string {
  const { char } = string;
  const count = points.length;
  let text = "";
  for (let place = 1; place <= count; place++) {
    const point = points[place - 1] as number;
    text +=
      point < 0x10000
        ? char(point)
        : char(0xd7c0 + (point - (point % 0x400)) / 0x400, 0xdc00 + (point % 0x400));
  }
  return text;
}

function toUtf8(point: number): string {
  const tail = (below: number): number => 0x80 + (Math.floor(point / below) % 64);
  if (point < 0x80) return string.char(point);
  if (point < 0x800) return string.char(0xc0 + Math.floor(point / 64), tail(1));
  if (point < 0x10000) return string.char(0xe0 + Math.floor(point / 4096), tail(64), tail(1));
  return string.char(0xf0 + Math.floor(point / 262144), tail(4096), tail(64), tail(1));
}

export function fromCodePoints(points: readonly number[]): string {
  // eslint-disable-next-line no-restricted-syntax -- the list is not empty
  if (points.length > 0 && points.length <= SHORT && Math.max(...points) < ONE_UNIT)
    return string.char(...points);
  return IS_UTF16 ? toUtf16(points) : points.map((point) => toUtf8(point)).join("");
}

export function asciiLength(text: string): number {
  return text.length;
}

export function fields(text: string, separator: string): string[] {
  const found: string[] = [];
  let count = 0;
  // eslint-disable-next-line no-restricted-syntax -- stored text is ASCII, and any other is refused later
  for (const [field] of string.gmatch(text, `[^%${separator}]+`)) {
    found[count] = field ?? "";
    count += 1;
  }
  return found;
}

const sub = string.sub;
const MAX_TOKEN_LENGTH = 9;
/** Tokens up to this length are cached, which covers any character of a name. */
const MAX_KNOWN_LENGTH = 5;
/** Caches the value of each short token that has been read. */
const KNOWN: Partial<Record<string, number>> = {};

export function numbersIn(
  text: string,
  letters: Partial<Record<string, number>>,
  tokens: Partial<Record<number, string>>,
): number[] | undefined {
  // eslint-disable-next-line no-restricted-syntax -- a wide character that slips through is junk below
  let spoilt = (string.match(text, "[^0-9A-Za-z]")[0] ?? string.match(text, "[0-9]$")[0]) !== undefined;
  const parse = (token: string): number => {
    const length = token.length;
    const letter = letters[sub(token, -1)];
    const fifties = tonumber(sub(token, 1, -2));
    if (letter === undefined || fifties === undefined || length > MAX_TOKEN_LENGTH) {
      spoilt = true;
      return 0;
    }
    const value = fifties * 52 + letter;
    if (length <= MAX_KNOWN_LENGTH) {
      KNOWN[token] = value;
      tokens[value] ??= token;
    }
    return value;
  };
  const numbers: number[] = [];
  let count = 0;
  // eslint-disable-next-line no-restricted-syntax -- each match is looked up, so a wide character is junk
  for (const [token] of string.gmatch(text, "[0-9]*[A-Za-z]")) {
    count += 1;
    numbers[count - 1] = letters[token as string] ?? KNOWN[token as string] ?? parse(token as string);
  }
  return spoilt ? undefined : numbers;
}

export function asciiStart(text: string, length: number): string {
  return sub(text, 1, length);
}

export function asciiAfter(text: string, start: string): string | undefined {
  return text.startsWith(start) ? string.sub(text, string.len(start) + 1) : undefined;
}

export function asciiSlice(text: string, start: number, end: number): string {
  return sub(text, start + 1, end);
}

/** A loop over single characters would cost four times as much, and a load reads the whole saved text. */
// prettier-ignore
function hashAfter(
  hash: number,
  a: number, b: number, c: number, d: number, e: number, f: number, g: number,
  h: number, i: number, j: number, k: number, l: number, m: number, n: number,
  o: number, p: number, q: number, r: number, s: number, t: number, u: number,
  v: number, w: number, x: number, y: number, z: number, A: number, B: number,
): number {
  hash = (hash * 1000003 + (((((a * 128 + b) * 128 + c) * 128 + d) * 128 + e) * 128 + f) * 128 + g) % 2147483629;
  hash = (hash * 1000003 + (((((h * 128 + i) * 128 + j) * 128 + k) * 128 + l) * 128 + m) * 128 + n) % 2147483629;
  hash = (hash * 1000003 + (((((o * 128 + p) * 128 + q) * 128 + r) * 128 + s) * 128 + t) * 128 + u) % 2147483629;
  return (hash * 1000003 + (((((v * 128 + w) * 128 + x) * 128 + y) * 128 + z) * 128 + A) * 128 + B) % 2147483629;
}

const PADDING = string.rep(" ", 27);

export function asciiHash(text: string): number {
  const next = hashAfter as (hash: number, ...codes: number[]) => number;
  const { byte } = string;
  const padded = text + PADDING;
  let hash = 0;
  for (const at of $range(1, text.length, 28)) hash = next(hash, ...byte(padded, at, at + 27));
  return hash;
}
