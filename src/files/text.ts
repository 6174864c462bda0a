// All user input is decoded to text here.
import { BadInput } from "./bad-input";

const MARKS: Partial<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** Text is UTF-8, unless its byte-order mark says otherwise. */
export function encodingOf(bytes: Uint8Array): string {
  return MARKS[bytes.subarray(0, 2).join()] ?? "utf-8";
}

/** Formats an offset as, for example, "line 2, column 10". */
export function placeOf(text: string, offset: number): string {
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < offset; at++)
    if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n"))
      [line, lineStart] = [line + 1, at + 1];
  return `line ${line}, column ${offset - lineStart + 1}`;
}

/**
 * Finds encoding errors in leniently decoded text. U+FFFD means invalid bytes, and NUL means UTF-16 without a
 * byte-order mark.
 */
export function undecodable(text: string, source: string): BadInput | undefined {
  const offset = text.search(/[\uFFFD\0]/);
  return offset < 0
    ? undefined
    : new BadInput(`${source}: ${placeOf(text, offset)}: this is not UTF-8 text; save it as UTF-8`);
}

export function textOf(bytes: Uint8Array, source: string): string {
  const decoded = (fatal: boolean): string => new TextDecoder(encodingOf(bytes), { fatal }).decode(bytes);
  let text: string;
  try {
    text = decoded(true);
  } catch (error) {
    // The decoder does not say where it stopped.
    throw undecodable(decoded(false), source) ?? error;
  }
  const fault = text.includes("\0") ? undecodable(text, source) : undefined;
  if (fault !== undefined) throw fault;
  return text;
}
