// Parses users' JSON files, with limits on their size and readable errors.
import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { BadInput } from "./bad-input";
import { placeOf, textOf } from "./text";

export const MAX_BYTES = 64 * 1024 * 1024;
const MAX_DEPTH = 200;
/** A parsed value can take 100 times the memory of its text. A real 64 MB save has fewer values than this. */
const MAX_VALUES = 2_500_000;

export function tooLarge(source: string): BadInput {
  return new BadInput(`${source}: it is larger than the limit of 64 MB`);
}

/** Checks the limits before parsing, so that oversized input is never turned into objects. */
function refuseExcess(text: string, source: string): void {
  let [depth, values] = [0, 0];
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      inString = character !== '"';
    } else if (character === '"') {
      inString = true;
    } else if (character === "]" || character === "}") {
      depth = Math.max(0, depth - 1);
    } else if (character === "[" || character === "{" || character === ",") {
      if (character !== "," && ++depth > MAX_DEPTH)
        throw new BadInput(
          `${source}: ${placeOf(text, at)}: it is nested deeper than the limit of ${MAX_DEPTH}`,
        );
      if (++values > MAX_VALUES)
        throw new BadInput(`${source}: it has more objects and values than the limit of 2,500,000`);
    }
  }
}

/** JSON.parse does not always say where it stopped. */
function refuseSyntax(text: string, source: string): never {
  const onError = (error: ParseErrorCode, offset: number): never => {
    const cause = printParseErrorCode(error)
      .replace(/(?<=.)(?=[A-Z])/g, " ")
      .toLowerCase();
    throw new BadInput(`${source}: ${placeOf(text, offset)}: it is not valid JSON (${cause})`);
  };
  visit(text, { onError }, { disallowComments: true });
  throw new BadInput(`${source}: it is not valid JSON`);
}

export function parseJson(marked: string, source: string): unknown {
  const text = marked.replace(/^\uFEFF+/, "");
  if (text.trim() === "") throw new BadInput(`${source}: it is empty`);
  refuseExcess(text, source);
  try {
    return JSON.parse(text);
  } catch {
    return refuseSyntax(text, source);
  }
}

export function parseJsonFile(bytes: Uint8Array, source: string): unknown {
  return parseJson(textOf(bytes, source), source);
}
