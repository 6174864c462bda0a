// Reads the code in docs/adding-a-game.md, so that tests can compare it with examples/pig and compile it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readProjectFile } from "../../files/project";

export interface Listing {
  file: string;
  language: string;
  code: string;
}

export function tutorialListings(): Listing[] {
  const found = readProjectFile("docs/adding-a-game.md").matchAll(
    /^(?:`(\S+)`:\n\n)?```(ts|json|diff)\n([^]*?)^```/gm,
  );
  return Array.from(found, ([, file = "", language = "", code = ""]) => ({ file, language, code }));
}

/** Applies the tutorial step that adds a move. */
export function addTutorialMove(folder: string): void {
  for (const { file, code } of tutorialListings().filter(({ language }) => language === "diff")) {
    const side = (dropped: RegExp): string => code.replace(dropped, "").replace(/^./gm, "");
    const [path, before, after] = [join(folder, file), side(/^\+.*\n/gm), side(/^-.*\n/gm)];
    const text = readFileSync(path, "utf8");
    if (!text.includes(before))
      throw new Error(`The tutorial changes lines that ${file} does not have: ${before}`);
    writeFileSync(
      path,
      text.replace(before, () => after),
    );
  }
}
