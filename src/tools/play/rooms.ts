import { chatTint } from "../../table/chat-tint";
import type { Room } from "../../table/table";
import type { Rgba } from "../../tts/save";

/** A room with nobody in it, for running the table's own code on Node. */
export function emptyRoom(hear: (text: string, tint: Rgba) => void): Room {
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
