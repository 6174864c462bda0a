// The notebook. It is written into the save, so none of it is in the script.
import { type NotebookPage, page } from "tablewright/tooling";
import type { PrintedText } from "../messages/things";

export function notebook({ printed: { about, notebook: words }, table }: PrintedText): NotebookPage[] {
  const { savingSecrets, botsAndHints, blankPieces } = table.printed.notebook;
  return [
    page(words.rules.title, [words.rules.body, about.credit]),
    words.traditional,
    words.house,
    page(words.table.title, [words.table.body, savingSecrets, botsAndHints, blankPieces]),
  ];
}
