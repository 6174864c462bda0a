// Stores a game in the browser, so that it survives refreshes and changes of tab, language and build.
import { checkedSave } from "../../files/save";
import { carriedOver } from "../../simulator/client/carry-over";
import { gameOf, identityOf } from "../../simulator/client/identity";
import { type Kept, keyOf, type Listing } from "../../simulator/client/manifest";
import type { Save } from "../../tts/save";

/** The listing for a save that the user opened and that matches none of the site's tables. */
export const OPENED: Listing = { id: "opened", title: "", hash: "", hasThumbnail: false };

interface Stored extends Kept {
  /** The hash of the table that it was played at. */
  build?: string;
}

/** Storage can be switched off or full, and what it holds can be anything. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function storedAt(key: string): Stored | undefined {
  return attempt(() => {
    const { save, people, chat, ...rest } = JSON.parse(localStorage.getItem(key) ?? "") as Stored;
    return { ...rest, save: checkedSave(save, "the kept game"), people: [...people], chat: [...chat] };
  });
}

function wordsOf({ LuaScript, XmlUI, TabStates }: Save): string {
  const pages = Object.values(TabStates ?? {}).map(({ title, body }) => [title, body]);
  return JSON.stringify([LuaScript, XmlUI, pages]);
}

/** Moves a saved game onto the table that the site serves now. */
export function onTable(save: Save, served: Save): Save {
  return carriedOver(save, served, Object.values(served.TabStates ?? {}));
}

/** Stores the game of one table. */
export class Keeper {
  readonly key: string;
  private readonly mod: string | undefined;
  /** What storage held when this tab last read or wrote it. */
  private seen: string | null | undefined;

  /** Pass `served` for one of the site's own tables, so that its game is carried over to each new build. */
  constructor(
    readonly listing: Listing,
    private readonly served?: Save,
  ) {
    // A mod has games of its own, so that neither table replaces the other's.
    this.mod = identityOf(served?.LuaScript ?? "").mod;
    const table = this.mod === undefined ? listing.id : `${listing.id}:${this.mod}`;
    this.key = served === undefined ? keyOf(listing) : `tablewright-game:${table}`;
    this.seen = this.text();
  }

  kept(): Kept | undefined {
    const { served, listing } = this;
    const stored =
      storedAt(this.key) ??
      (served === undefined || this.mod !== undefined ? undefined : this.fromFirstRelease(served));
    if (stored === undefined || served === undefined) return stored;
    const { LuaScript, XmlUI, TabStates } = served;
    const { save, build } = stored;
    return {
      ...stored,
      save: build === listing.hash ? { LuaScript, XmlUI, TabStates, ...save } : onTable(save, served),
    };
  }

  /** Whether another tab has changed the stored game since this tab last read or wrote it. */
  isStale(): boolean {
    return this.text() !== this.seen;
  }

  /** Returns false if the browser will not store the game. No other game is ever removed to make room. */
  keep(game: Kept): boolean {
    const { served, listing } = this;
    // The script is most of a save's size, so it is not stored if the site serves the same one.
    const isAsServed = served !== undefined && wordsOf(game.save) === wordsOf(served);
    const save = isAsServed
      ? { ...game.save, LuaScript: undefined, XmlUI: undefined, TabStates: undefined }
      : game.save;
    const text = JSON.stringify({ ...game, save, build: listing.hash } satisfies Stored);
    attempt(() => localStorage.setItem(this.key, text));
    this.seen = this.text();
    return this.seen === text;
  }

  /** Each tab has its own seat, so that a refresh never shows the one that another tab plays. */
  keptViewer(): string | undefined {
    return attempt(() => sessionStorage.getItem(this.key)) ?? undefined;
  }

  keepViewer(color: string): void {
    attempt(() => sessionStorage.setItem(this.key, color));
  }

  private text(): string | null | undefined {
    return attempt(() => localStorage.getItem(this.key));
  }

  /**
   * Reads the first release's storage format: a whole game for each build and language, under any table's
   * key, with the latest state stored separately.
   */
  private fromFirstRelease(served: Save): Stored | undefined {
    const { id } = this.listing;
    const keys =
      attempt(() => Object.keys(localStorage).filter((key) => key.startsWith("tablewright:"))) ?? [];
    const games = keys
      .flatMap((key) => storedAt(key) ?? [])
      .filter(({ save, build }) => gameOf(save) === id && build === undefined);
    const latest = attempt(() => {
      const text = localStorage.getItem(`tablewright-latest:${id}`) ?? "";
      const { state, people, viewer } = JSON.parse(text) as Kept & { state: string };
      return { save: { ...served, LuaScriptState: state }, people: [...people], viewer, chat: [] };
    });
    if (latest === undefined) return games[0];
    return games.find(({ save }) => save.LuaScriptState === latest.save.LuaScriptState) ?? latest;
  }
}
