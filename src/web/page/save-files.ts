// Converts a game to and from a TTS save file. The page stores its chat and seat under a key that TTS
// ignores.
import { z } from "zod";
import { MAX_BYTES, parseJsonFile, tooLarge } from "../../files/json";
import { checkedSave } from "../../files/save";
import { type Kept, logLine } from "../../simulator/client/manifest";
import { peopleIn } from "../../simulator/client/saved-people";
import type { Save } from "../../tts/save";
import { make } from "./dom";
import { seatColors } from "./seats";

const pageNotes = z.object({ viewer: z.string(), chat: z.array(logLine) });

/** The file may be shared, so chat lines that were private to another seat are left out. */
export function download({ save, viewer, chat }: Kept, name: string): void {
  const heard = chat.filter(({ to, error }) => (to ?? viewer) === viewer && error !== true);
  const text = JSON.stringify({ ...save, TablewrightPage: { viewer, chat: heard } }, null, 2);
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function saveIn(file: File): Promise<Save> {
  if (file.size > MAX_BYTES) throw tooLarge(file.name);
  return checkedSave(parseJsonFile(new Uint8Array(await file.arrayBuffer()), file.name), file.name);
}

/** A save's game, with its people in their seats. */
export function gameIn({ TablewrightPage, ...save }: Save & { TablewrightPage?: unknown }): Kept {
  const notes = pageNotes.validate(TablewrightPage) ? pageNotes.parse(TablewrightPage) : undefined;
  const colors = seatColors(save);
  const people = peopleIn(save.LuaScriptState ?? "").filter(({ color }) => colors.includes(color));
  const viewer = notes?.viewer ?? people[0]?.color ?? colors[0] ?? "Grey";
  return { save, people, viewer, chat: notes?.chat.map((each) => ({ to: undefined, ...each })) ?? [] };
}
