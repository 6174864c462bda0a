// Keeping a game: in the browser's storage, and as a file.
import { type Kept, keyOf, type Listing } from "../driver/manifest";
import { MAX_BYTES, parseJsonFile, tooLarge } from "../input/json";
import { checkedSave } from "../input/save";
import type { Save } from "../tts/save";
import { make } from "./dom";

function keptGame(table: Listing): Kept | undefined {
  try {
    const { save, people, viewer, chat } = JSON.parse(localStorage.getItem(keyOf(table)) ?? "") as Kept;
    return { save: checkedSave(save, "the kept game"), people: [...people], viewer, chat: [...chat] };
  } catch {
    // There is none, or storage is switched off.
    return undefined;
  }
}

function tryToKeep(table: Listing, game: Kept): boolean {
  try {
    localStorage.setItem(keyOf(table), JSON.stringify(game));
    return true;
  } catch {
    return false;
  }
}

/** False if the browser will not store it. Games of this table's other builds make room when it is full. */
function keepGame(table: Listing, game: Kept): boolean {
  if (tryToKeep(table, game)) return true;
  try {
    const outdated = Object.keys(localStorage).filter(
      (key) => key.startsWith(keyOf({ ...table, hash: "" })) && key !== keyOf(table),
    );
    for (const key of outdated) localStorage.removeItem(key);
  } catch {
    return false;
  }
  return tryToKeep(table, game);
}

/** The last game at one of the site's tables, without its words. */
interface Latest extends Pick<Kept, "people" | "viewer"> {
  language: string;
  state: string;
}

/** Keeps a table's game, and takes it along into another language or a newer build. */
export class Keeper {
  private readonly latestKey: string;

  constructor(
    private readonly listing: Listing,
    private readonly served: Save,
    private readonly language: string,
  ) {
    this.latestKey = `tablewright-latest:${listing.id}`;
  }

  kept(): Kept | undefined {
    const latest = this.latest();
    const inThisBuild =
      latest === undefined || latest.language === this.language ? keptGame(this.listing) : undefined;
    return inThisBuild ?? latest?.game;
  }

  /** False if the browser will not store it. */
  keep(game: Kept): boolean {
    const { save, people, viewer } = game;
    const latest: Latest = { language: this.language, state: save.LuaScriptState ?? "", people, viewer };
    try {
      // A save that was opened here may be of any game.
      if (this.listing.isOurs === true && save.GameMode === this.served.GameMode)
        localStorage.setItem(this.latestKey, JSON.stringify(latest));
      else localStorage.removeItem(this.latestKey);
    } catch {
      // The whole game is tried next, and its failure is told.
    }
    return keepGame(this.listing, game);
  }

  /** The last game, put on the table that is served now. */
  private latest(): { language: string; game: Kept } | undefined {
    try {
      const { language, state, people, viewer } = JSON.parse(
        localStorage.getItem(this.latestKey) ?? "",
      ) as Latest;
      if (this.listing.isOurs !== true) return undefined;
      const save = { ...this.served, LuaScriptState: state };
      return { language, game: { save, people: [...people], viewer, chat: [] } };
    } catch {
      return undefined;
    }
  }
}

export function download(save: Save, name: string): void {
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(save, null, 2)], { type: "application/json" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function saveIn(file: File): Promise<Save> {
  if (file.size > MAX_BYTES) throw tooLarge(file.name);
  return checkedSave(parseJsonFile(new Uint8Array(await file.arrayBuffer()), file.name), file.name);
}
