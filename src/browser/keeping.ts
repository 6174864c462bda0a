// Keeping a game: in the browser's storage, and as a file.
import { type Kept, keyOf, type Listing } from "../driver/manifest";
import { MAX_BYTES, parseJsonFile, tooLarge } from "../input/json";
import { checkedSave } from "../input/save";
import type { Save } from "../tts/save";
import { make } from "./dom";

export function keptGame(table: Listing): Kept | undefined {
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
export function keepGame(table: Listing, game: Kept): boolean {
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
