import { TextDecoder } from "node:util";
import { BadInput } from "../bad-input";
import { MAX_BYTES } from "../json";
import { encodingOf } from "../text";

/**
 * Yields a stream's lines as they arrive, with any line ending. Use `undecodable` to detect invalid bytes.
 */
export async function* linesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of stream) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text: string = decoder.decode(chunk, { stream: true });
    // A CRLF can be split between two chunks.
    const [first = "", ...others] = (afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith("\r");
    unfinished += first;
    if (unfinished.length > MAX_BYTES)
      throw new BadInput("standard input: a line is longer than the limit of 64 MB");
    for (const next of others) {
      yield unfinished;
      unfinished = next;
    }
  }
  if (unfinished !== "") yield unfinished;
}
