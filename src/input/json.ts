// JSON as users really save it.
import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { BadInput } from "./bad-input";

export const MAX_BYTES = 64 * 1024 * 1024;
const MAX_DEPTH = 200;

export function tooLarge(source: string): BadInput {
  return new BadInput(`${source}: it is larger than the limit of 64 MB`);
}

/** JSON starts with an ASCII character, so UTF-16 shows in the first two bytes even with no byte-order mark. */
export function encodingOf(bytes: Uint8Array): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0)) return "utf-16le";
  return (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0)
    ? "utf-16be"
    : "utf-8";
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    // What Notepad calls ANSI.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function placeOf(text: string, offset: number): string {
  const before = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
}

function refuseDeepNesting(text: string, source: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString && character === "\\") at++;
    else if (character === '"') inString = !inString;
    else if (!inString && (character === "]" || character === "}")) depth = Math.max(0, depth - 1);
    else if (!inString && (character === "[" || character === "{") && ++depth > MAX_DEPTH) {
      throw new BadInput(
        `${source}: ${placeOf(text, at)}: it is nested deeper than the limit of ${MAX_DEPTH}`,
      );
    }
  }
}

/** JSON.parse does not always say where it stopped. */
function syntaxFault(text: string): string {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // Its recovery can recurse too deeply in junk. The first error is on the list by then.
  }
  const [first] = errors;
  if (first === undefined) return "it is not valid JSON";
  const cause = printParseErrorCode(first.error)
    .replace(/(?<=.)(?=[A-Z])/g, " ")
    .toLowerCase();
  return `${placeOf(text, first.offset)}: it is not valid JSON (${cause})`;
}

export function parseJson(marked: string, source: string): unknown {
  const text = marked.replace(/^\uFEFF+/, "");
  if (text.trim() === "") throw new BadInput(`${source}: it is empty`);
  refuseDeepNesting(text, source);
  try {
    return JSON.parse(text);
  } catch {
    throw new BadInput(`${source}: ${syntaxFault(text)}`);
  }
}

export function parseJsonFile(bytes: Uint8Array, source: string): unknown {
  return parseJson(decode(bytes), source);
}
