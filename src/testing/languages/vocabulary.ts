// Finds English in what a translated table shows.
import { speakerOf, type Values } from "../../builder/messages/speak";
import { kindOf, type Part, placeholdersIn } from "../../builder/messages/template";
import { type Catalogue, languageAt, leavesOf, linesOf } from "../../builder/messages/tree";

const MARKUP = /\[(\/?[a-z]+\d?|-|\*|[0-9a-f]{6})\]/gi;
/** This many English words in a row are unlikely to be a coincidence. */
const RUN = 3;
/** Every language keeps these names: TTS's menus, our commands, licences and our sources. */
const PROPER_NAMES =
  /npx tablewright \w+|Modding|Cloud Manager|Upload All|Workshop Upload|Tabletop Simulator|Berserk Games|Fluent Emoji.*|Font Licen[cs]e/g;

/**
 * Returns sample values that together cover every form of a message. Strings and lists are set to `blank`.
 */
export function samplesFor(parts: readonly Part[], blank: string): Values[] {
  const found = placeholdersIn(parts);
  const cases = found.map((part) => (part.form === "choice" ? Object.keys(part.cases) : []));
  const turns = Array.from(
    { length: Math.max(1, ...cases.map((each) => each.length)) },
    (_none, turn) => turn,
  );
  return turns.flatMap((turn) =>
    [0, 1, 2, 3].map((count) =>
      Object.fromEntries(
        found.map((part, index) => {
          const own = cases[index] ?? [];
          const values = {
            text: blank,
            number: count,
            list: Array<string>(count).fill(blank),
            choice: own[turn % own.length],
          };
          return [part.name, values[kindOf(part)]];
        }),
      ),
    ),
  );
}

/** Every form of every text, with … for its values. */
export function everyText(catalogue: Catalogue): string[] {
  const say = speakerOf(catalogue);
  const { comma, and, or } = catalogue.grammar;
  const forms = leavesOf(catalogue.texts).flatMap(([key, leaf]) =>
    linesOf(leaf, languageAt(catalogue, key)).flatMap((line) =>
      samplesFor(line, "…").map((values) => say(line, values)),
    ),
  );
  const joints = [and, or].flatMap(({ word, before = [] }) => [word, ...before.map(([, other]) => other)]);
  return [...new Set([...forms, ...catalogue.data.values(), comma, ...joints])];
}

function wordsIn(text: string): string[] {
  return text.replace(MARKUP, " ").match(/\p{Script=Latin}+/gu) ?? [];
}

function runsIn(text: string): string[] {
  return text
    .replace(MARKUP, "\n")
    .replace(PROPER_NAMES, "\n")
    .split(/[^\p{Script=Latin}'’ ]+/u)
    .flatMap((clause) => {
      const words = clause.split(" ").filter((word) => word !== "");
      return words.slice(RUN - 1).map((_word, index) => words.slice(index, index + RUN).join(" "));
    });
}

/**
 * Returns a function that finds the English in a text. It reports words that the language's catalogue never
 * uses, which come from code or an id, and phrases from the English catalogue, which were left untranslated.
 */
export function englishFinder(
  english: readonly string[],
  catalogue: Catalogue,
  names: readonly string[],
): (text: string) => string[] {
  const known = new Set([...everyText(catalogue), ...names].flatMap(wordsIn));
  // A title is written in capitals, and may stay as it is.
  const runs = new Set(english.flatMap(runsIn).filter((run) => /(^| )[a-z]/.test(run)));
  return (text) => [
    ...wordsIn(text).filter((word) => word.length > 1 && !known.has(word)),
    ...runsIn(text).filter((run) => runs.has(run)),
  ];
}
