// Text in Lua: UTF-16 units on MoonSharp, UTF-8 bytes on standard Lua.
// MoonSharp's patterns look at the low byte of a character alone, so "本" matches ",".
// Players' text therefore never meets a pattern: it is handled as code points.

const IS_UTF16 = "é".length === 1;
const REPLACEMENT = 0xfffd;

/** MoonSharp's own addition. Its `string.byte` gives 63 for anything past Latin-1. */
const unitAt = (string as { unicode?: typeof string.byte }).unicode ?? string.byte;

function fromUtf16(text: string): number[] {
  const points: number[] = [];
  let count = 0;
  let at = 1;
  while (at <= text.length) {
    const unit = unitAt(text, at);
    const next = at < text.length ? unitAt(text, at + 1) : 0;
    const isPair = unit >= 0xd800 && unit < 0xdc00 && next >= 0xdc00 && next < 0xe000;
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
  return IS_UTF16 ? fromUtf16(text) : fromUtf8(text);
}

function toUtf16(point: number): string {
  if (point < 0x10000) return string.char(point);
  return string.char(0xd7c0 + Math.floor(point / 0x400), 0xdc00 + (point % 0x400));
}

function toUtf8(point: number): string {
  const tail = (below: number): number => 0x80 + (Math.floor(point / below) % 64);
  if (point < 0x80) return string.char(point);
  if (point < 0x800) return string.char(0xc0 + Math.floor(point / 64), tail(1));
  if (point < 0x10000) return string.char(0xe0 + Math.floor(point / 4096), tail(64), tail(1));
  return string.char(0xf0 + Math.floor(point / 262144), tail(4096), tail(64), tail(1));
}

export function fromCodePoints(points: readonly number[]): string {
  return table.concat(points.map((point) => (IS_UTF16 ? toUtf16(point) : toUtf8(point))));
}

export function asciiLength(text: string): number {
  return text.length;
}

export function fields(text: string, separator: string): string[] {
  const found: string[] = [];
  let count = 0;
  for (const [field] of string.gmatch(text, `[^%${separator}]+`)) {
    found[count] = field ?? "";
    count += 1;
  }
  return found;
}

export function tokenizer(text: string): () => [digits: string, letter: string] | undefined {
  // The typings show the iterator as an iterable only; it is a plain function.
  const next = string.gmatch(text, "([0-9]*)([A-Za-z])") as unknown as () => LuaMultiReturn<
    [string?, string?]
  >;
  return () => {
    const [digits, letter] = next();
    return digits === undefined || letter === undefined ? undefined : [digits, letter];
  };
}

export function digitsToNumber(digits: string): number {
  return tonumber(digits) ?? 0;
}

export function asciiStart(text: string, length: number): string {
  return string.sub(text, 1, length);
}
