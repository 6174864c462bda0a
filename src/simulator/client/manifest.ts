// The types of the site's manifest (tables.json), and of the game that the browser table stores.
import { z } from "zod";
import type { messages } from "../../table/messages/en";
import type { Save } from "../../tts/save";
import type { ChatLine, Guest } from "../protocol";
import type { Rewording } from "./rewording";

/** What the list of tables says about a game. `facts` gives its players and its length. */
export interface About {
  facts: string;
  pitch: string;
  credit: string;
}

export interface Listing {
  id: string;
  title: string;
  /** The hash of the save, which differs between builds and between languages. */
  hash: string;
  hasThumbnail: boolean;
  about?: About;
  /** Whether we built this table. A save that the user supplied does not count. */
  isOurs?: boolean;
}

/** The page's UI texts. `{problem}` is a placeholder for an error message. */
export type PageWords = Record<keyof typeof messages.printed.browser, string> & {
  colors: Partial<Record<string, string>>;
  rewordings: Rewording[];
};

/** A site has one manifest per language. The first language's is the top-level tables.json. */
export interface Manifest {
  language: string;
  words: PageWords;
  /** The site's languages, each with its native name and its loading message. */
  languages: { code: string; name: string; loading: string }[];
  /** Whether the browser's language is used when the URL names none. */
  followsBrowser: boolean;
  /** Whether the page starts with the list of tables. */
  listed: boolean;
  /** Whether the server rebuilds its tables when their sources change, and so serves `STATUS_FILE`. */
  isWatched?: boolean;
  /** Whether the game runs on the server, for several browsers. */
  isHosted?: boolean;
  tables: Listing[];
  /** Maps each image address to the file name that it is served under. */
  images: Record<string, string>;
}

export const STATUS_FILE = "status.json";

export interface BuildStatus {
  /** A counter that increases with each successful build. */
  build: number;
  isBuilding?: boolean;
  /** Why the last build failed, if it did. */
  problem?: string;
}

export interface LogLine extends ChatLine {
  error?: boolean;
  /** The person who typed it, at a hosted table. */
  from?: { name: string; color: string };
}

/** Several times the lines of a long game. */
export const MAX_CHAT_LINES = 3000;

const share = z.number();

/** A line as a file holds it. */
export const logLine = z.object({
  to: z.string().optional(),
  text: z.string(),
  broadcast: z.boolean(),
  tint: z.object({ r: share, g: share, b: share, a: share.optional() }).optional(),
  from: z.object({ name: z.string(), color: z.string() }).optional(),
});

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

/** The browser storage key for a save that the user supplied. The hash ties the key to that exact file. */
export function keyOf({ id, hash }: Listing): string {
  return `tablewright:${id}:${hash}`;
}
