// What the browser table is told of the site that serves it (tables.json), and what it keeps of a game.
import type { messages } from "../../table/messages/en";
import type { Save } from "../../tts/save";
import type { ChatLine, Guest } from "../protocol";

export interface Listing {
  id: string;
  title: string;
  /** Of the save, so it tells builds and languages apart. */
  hash: string;
  hasThumbnail: boolean;
  credit?: string;
  /** It was built here, and is no save that someone brought. */
  isOurs?: boolean;
}

/** The page's own words. `{problem}` stands for the cause of a fault. */
export type PageWords = Record<keyof typeof messages.printed.browser, string> & {
  colors: Partial<Record<string, string>>;
};

/** One for each language. The first is tables.json. */
export interface Manifest {
  language: string;
  words: PageWords;
  /** Those that the site has, with their own names and what shows while each loads. */
  languages: { code: string; name: string; loading: string }[];
  /** Whether a visitor who names no language gets their browser's. */
  followsBrowser: boolean;
  /** Whether the page starts with the list of tables. */
  listed: boolean;
  /** Whether the server builds its tables again when their sources change, and so has `STATUS_FILE`. */
  isWatched?: boolean;
  tables: Listing[];
  /** The file that each image address is served as. */
  images: Record<string, string>;
}

export const STATUS_FILE = "status.json";

export interface BuildStatus {
  /** It goes up with each build that succeeds. */
  build: number;
  /** Why the last build failed, if it did. */
  problem?: string;
}

export interface LogLine extends ChatLine {
  error?: boolean;
}

export interface Kept {
  save: Save;
  people: Guest[];
  viewer: string;
  chat: LogLine[];
  /** Nobody has played on it, so nothing is lost if it is replaced. */
  isUntouched?: boolean;
}

/** The site's first language has its files at the top, and each other one in a folder. */
export function folderOf(language: string, languages: Manifest["languages"]): string {
  return language === languages[0]?.code ? "" : `${language}/`;
}

/** Where the game of a save that someone brought lies in the browser's storage. It belongs to that very file. */
export function keyOf({ id, hash }: Listing): string {
  return `tablewright:${id}:${hash}`;
}
