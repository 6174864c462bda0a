import type { NotebookPage } from "../game-tooling";

/** An empty paragraph is left out. */
export function page(title: string, paragraphs: readonly string[]): NotebookPage {
  return { title, body: paragraphs.filter((text) => text !== "").join("\n\n") };
}
