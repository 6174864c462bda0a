// Some of a table's advice fits TTS alone. The browser table shows its own sentence in its place.

/** A table's sentence and the page's. Each may have one placeholder, such as `{color}`. */
export type Rewording = [table: string, page: string];

const PLACEHOLDER = /\{\w+\}/;

export function reworded(text: string, rewordings: readonly Rewording[]): string {
  // The build makes some of a sentence's spaces non-breaking.
  const plain = text.replace(/\s/g, " ");
  for (const [table, page] of rewordings) {
    const [before = "", after] = table.replace(/\s/g, " ").split(PLACEHOLDER);
    if (after === undefined ? plain === before : plain.startsWith(before) && plain.endsWith(after))
      return page.replace(PLACEHOLDER, () => text.slice(before.length, text.length - (after ?? "").length));
  }
  return text;
}
