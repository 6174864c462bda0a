// Carries a notebook over to a newer table. Players can write anywhere in it, even on our pages.
import type { NotebookTab, Save } from "../../tts/save";

type Page = Pick<NotebookTab, "title" | "body">;

const MARK_LENGTH = 4;

const LINE_END = /\r\n|\r|\n/;

function linesOf(text: string | undefined): string[] {
  return (text ?? "").split(LINE_END).filter((line) => line.trim() !== "");
}

/** A short hash of one line. */
function markOf(line: string): string {
  let hash = 0;
  for (const character of line.trim())
    hash = (hash * 1000003 + (character.codePointAt(0) ?? 0)) % 36 ** MARK_LENGTH;
  return hash.toString(36).padStart(MARK_LENGTH, "0");
}

/**
 * The build stores these hashes in the script, so a later version can recognise our lines without their text.
 */
export function pageMarks(pages: readonly Page[]): string {
  return pages.map(({ title, body }) => [title, ...linesOf(body)].map(markOf).join("")).join(" ");
}

/** Returns the hashes of the title and the lines of each of our pages. */
function marksIn(script: string, pages: readonly Page[]): string[][] {
  const [, marks = pageMarks(pages)] =
    /TABLEWRIGHT_BUILD = \{[^{}]{0,200}pages="([\w ]*)"/.exec(script) ?? [];
  return marks.split(" ").map((page) => page.match(/.{4}/g) ?? []);
}

/** Returns what players added to a page, by removing each of our lines once. Paragraph breaks are kept. */
function addedTo(body: string | undefined, marks: readonly string[]): string {
  const unseen = [...marks];
  const isOurs = (line: string): boolean => {
    const index = unseen.indexOf(markOf(line));
    return index >= 0 && unseen.splice(index, 1).length > 0;
  };
  const lines = (body ?? "").split(LINE_END).filter((line) => line.trim() === "" || !isOurs(line));
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** Lines that players wrote on one of our pages are appended to the page that replaces it. */
export function carriedPages(old: Save, fresh: Save, oldPages: readonly Page[]): Record<string, NotebookTab> {
  const ours = Object.values(fresh.TabStates ?? {}).map((tab) => ({ ...tab }));
  const marks = marksIn(old.LuaScript ?? "", oldPages);
  const theirs = Object.values(old.TabStates ?? {}).flatMap((tab) => {
    // A page that belongs to one colour is private, so nothing of it may move to a public one.
    const color = (tab as Partial<NotebookTab>).color ?? "Grey";
    const number =
      color === "Grey" ? marks.findIndex(([title]) => title === markOf(linesOf(tab.title).join())) : -1;
    const known = marks[number];
    if (known === undefined) return [tab];
    marks[number] = [];
    const added = addedTo(tab.body, known.slice(1));
    const successor = ours[number];
    if (added === "") return [];
    if (successor === undefined) return [{ ...tab, body: added }];
    successor.body += `\n\n${added}`;
    return [];
  });
  return Object.fromEntries([...ours, ...theirs].map((tab, id) => [id, { ...tab, id }]));
}
