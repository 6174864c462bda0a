// Where a line of Japanese may break.
import type { Parser } from "budoux";

const SCRIPTS = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;
let parser: Parser | undefined;

export function isJapanese(text: string): boolean {
  return SCRIPTS.test(text);
}

/** The first phrase is empty if a line may break between the text `before` and this one. */
export function phrasesOf(text: string, before = ""): string[] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- it is slow to load, and only Japanese needs it
  parser ??= (require("budoux") as typeof import("budoux")).loadDefaultJapaneseParser();
  const breaks = parser
    .parseBoundaries(before + text)
    .flatMap((index) => (index >= before.length ? [index - before.length] : []));
  return [0, ...breaks].map((start, index) => text.slice(start, breaks[index]));
}
