// Turns a catalogue into functions on Node. lua.ts does the same for a script.
import { type Joiners, joinersOf } from "../../table/messages/grammar";
import type { PrintedTextOf, TablePrints, TableWords } from "../../table/messages/words";
import { sharedCatalogue } from "./catalogues";
import type { Language } from "./languages";
import { type Part, type Placeholder, placeholdersIn } from "./template";
import { type Catalogue, languageAt, type Leaf, linesOf, mapLeaves } from "./tree";

export type Values = Readonly<Record<string, string | number | readonly string[] | undefined>>;

/** Returns a function that formats one message. */
export function speakerOf({
  grammar,
}: Pick<Catalogue, "grammar">): (parts: readonly Part[], values: Values) => string {
  const joiners = joinersOf(grammar);
  const say = (parts: readonly Part[], values: Values): string =>
    parts.map((part) => (typeof part === "string" ? part : fill(part, values))).join("");
  const fill = (part: Placeholder, values: Values): string => {
    const value = values[part.name];
    if (value === undefined) throw new Error(`A message got no value for ${part.name}.`);
    const count = typeof value === "object" ? value.length : Number(value);
    switch (part.form) {
      case "all":
      case "any":
        return joiners[part.form](value as string[]);
      case "plural": {
        const { forms, rules, offset } = part;
        return say(forms[`=${count}`] ?? forms[rules.select(count - offset)] ?? forms.other ?? [], values);
      }
      case "choice": {
        const chosen = part.cases[String(value)] ?? part.other;
        if (chosen === undefined) throw new Error(`A message has no case ${String(value)} of ${part.name}.`);
        return say(chosen, values);
      }
      case "number":
        return String(count - part.offset);
      case "text":
        return String(value);
    }
  };
  return say;
}

function spoken(catalogue: Catalogue): { join: Joiners; table?: object } {
  const say = speakerOf(catalogue);
  const speakLeaf = (leaf: Leaf, path: string): unknown => {
    const lines = linesOf(leaf, languageAt(catalogue, path));
    const words = (values: Values): unknown =>
      typeof leaf === "string" ? say(lines[0] ?? [], values) : lines.map((line) => say(line, values));
    return placeholdersIn(lines.flat()).length === 0 ? words({}) : words;
  };
  return { ...(mapLeaves(catalogue.texts, speakLeaf) as object), join: joinersOf(catalogue.grammar) };
}

export function speak<Texts extends { printed: object }>(catalogue: Catalogue): PrintedTextOf<Texts> {
  const game = spoken(catalogue);
  const data = (english: string): string => catalogue.data.get(english) ?? english;
  return { ...game, table: { ...game.table, join: game.join }, data } as unknown as PrintedTextOf<Texts>;
}

export function sharedWords(language: Language): TableWords & { printed: TablePrints } {
  return spoken(sharedCatalogue(language)) as TableWords & { printed: TablePrints };
}
