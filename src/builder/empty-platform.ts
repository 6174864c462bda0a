import type { Platform } from "../table/table";
import { chatTint } from "../table/ui/chat-tint";
import type { Rgba } from "../tts/save";

/** A platform with no players, for running the table's logic on Node. */
export function emptyPlatform(hear: (text: string, tint: Rgba) => void): Platform {
  return {
    people: () => [],
    tell: () => undefined,
    announce: (text, color) => {
      hear(text, chatTint(color));
    },
    freshSeed: () => ({ seed: 1 }),
    confirm: () => undefined,
    choose: () => undefined,
    later: (person, work) => void work()(person),
    afterDrawing: (run) => run(),
    repair: () => undefined,
  };
}
