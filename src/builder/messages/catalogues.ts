// Loads the messages of one language, and refuses those that do not match the English.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { BadInput } from "../../files/bad-input";
import { ROOT } from "../../files/project";
import { isObject } from "../../files/schema";
import type { Grammar } from "../../table/messages/grammar";
import { isBuiltIn, loadSource, shownPath } from "../sources";
import { faultsOf } from "./check";
import { wordsInData } from "./data";
import { ENGLISH, type Language } from "./languages";
import { type Branch, type Catalogue, leavesOf, overridden } from "./tree";

const FAULTS_SHOWN = 3;
const SHARED_FOLDER = join(ROOT, "src", "table");

interface File {
  messages: Branch & { data?: Record<string, string> };
  grammar: Grammar;
}

export function messageFile(folder: string, language: Language): string {
  return join(folder, "messages", `${language}.ts`);
}

function refuse(folder: string, language: Language, faults: readonly string[]): void {
  if (faults.length === 0) return;
  const more = faults.length > FAULTS_SHOWN ? `; and ${faults.length - FAULTS_SHOWN} more` : "";
  throw new BadInput(
    `${shownPath(messageFile(folder, language))}: ${faults.slice(0, FAULTS_SHOWN).join("; ")}${more}`,
  );
}

function read(folder: string, language: Language): File {
  const file = loadSource(messageFile(folder, language)) as Partial<File>;
  if (!isObject(file.messages)) refuse(folder, language, ["it must export an object called messages"]);
  return file as File;
}

export function sharedCatalogue(language: Language): Catalogue {
  const { messages: texts, grammar } = read(SHARED_FOLDER, language);
  refuse(SHARED_FOLDER, language, faultsOf(read(SHARED_FOLDER, ENGLISH).messages, texts, language));
  return { language, grammar, texts, data: new Map(), inEnglish: new Set() };
}

/**
 * `data` is what the game read from its data files. A built-in game must be translated completely.
 * Any other game gets the English for a message that its translation lacks. A mod's data keeps its own words
 * wherever they have no translation.
 */
export function catalogueOf(folder: string, language: Language, data?: object, isModded = false): Catalogue {
  const shared = sharedCatalogue(language);
  const english = read(folder, ENGLISH).messages;
  const mayLack = !isBuiltIn(folder);
  const given: File["messages"] =
    mayLack && !existsSync(messageFile(folder, language)) ? {} : read(folder, language).messages;
  const named = isModded ? Object.keys(given.data ?? {}) : wordsInData(data);
  const asData = Object.fromEntries(named.map((words) => [words, "as in the data file"]));
  const wanted = language === ENGLISH || named.length === 0 ? english : { ...english, data: asData };
  refuse(
    folder,
    ENGLISH,
    faultsOf(read(SHARED_FOLDER, ENGLISH).messages, english.table ?? {}, ENGLISH, true, "table"),
  );
  refuse(folder, ENGLISH, faultsOf(english, english, ENGLISH));
  if (language !== ENGLISH) refuse(folder, language, faultsOf(wanted, given, language, mayLack));

  const { data: translated = {}, ...own } = given;
  const texts = overridden(english, own) as Branch;
  const translatedKeys = new Set(leavesOf(own).map(([key]) => key));
  return {
    ...shared,
    texts: { ...texts, table: overridden(shared.texts, texts.table) },
    data: new Map(Object.entries(translated)),
    inEnglish: new Set(leavesOf(english).flatMap(([key]) => (translatedKeys.has(key) ? [] : [key]))),
  };
}
