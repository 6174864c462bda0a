import type { Platform } from "../table/table";
import { chatTint } from "../table/ui/chat-tint";
import type { Rgba } from "../tts/save";

/** A room with nobody in it, for running the table's own code on Node. */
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
    repair: () => undefined,
  };
}
