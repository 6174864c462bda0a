// The messages between a hosted table and each browser, and the limits on them.
import { z } from "zod";
import type { View } from "../protocol";
import type { LogLine } from "./manifest";
import type { Changes } from "./scene";

export const SOCKET_PATH = "socket";
export const SAVE_PATH = "game.json";

/** docs/hosting.md states these. */
export const LIMITS = {
  messageBytes: 4096,
  chatCharacters: 300,
  nameCharacters: 200,
  /** Each link has its own, so that guests cannot keep the host out. */
  connections: { guest: 32, host: 8 },
  people: 100,
  /** Each is a burst, and what may follow it in each second. */
  messages: { burst: 40, perSecond: 20 },
  actions: { burst: 12, perSecond: 6 },
  arrivals: { burst: 100, perSecond: 10 },
  chatLines: { burst: 5, perSecond: 1 },
  unreadBytes: 4 * 2 ** 20,
  helloMs: 5000,
  keepAliveMs: 10_000,
  /** The table takes someone to be away once they have had no connection for this long. */
  awayMs: 20_000,
};

const word = z.string().max(LIMITS.nameCharacters);
const coordinate = z.number().min(-1000).max(1000);

/** An action names no colour, since a browser acts only for the seat that the host has given it. */
const action = z.discriminatedUnion("do", [
  z.strictObject({ do: z.literal("click"), id: word }),
  z.strictObject({
    do: z.literal("drop"),
    guid: word,
    position: z.tuple([coordinate, coordinate, coordinate]),
  }),
  z.strictObject({ do: z.literal("roll"), guid: word }),
  z.strictObject({ do: z.enum(["hotkey", "menu"]), label: word }),
]);
export type Action = z.output<typeof action>;

export const toHost = z.discriminatedUnion("kind", [
  /** The token is from an earlier `welcome`. */
  z.strictObject({ kind: z.literal("hello"), token: word.optional() }),
  z.strictObject({ kind: z.literal("sit"), color: word, name: word }),
  z.strictObject({ kind: z.literal("say"), text: z.string().max(LIMITS.chatCharacters) }),
  z.strictObject({ kind: z.literal("act"), action }),
  /** Closes a dialog by this answer, if it is still open. */
  z.strictObject({ kind: z.literal("dismiss"), id: word }),
  /** The host's answer to someone who has asked for a held seat. */
  z.strictObject({ kind: z.literal("answer"), asker: z.number(), color: word, isAllowed: z.boolean() }),
]);
export type ToHost = z.output<typeof toHost>;

export interface Listed {
  /** Absent for the player of a saved game who has not come to this table. */
  id?: number;
  name: string;
  color: string;
  isHere: boolean;
  isHost: boolean;
  /** The held colour that they have asked for. */
  wants?: string;
}

/** The keys of the page's words for what a hosted table refuses. */
export type Refusal =
  "watching" | "seatTaken" | "seatAsked" | "seatDenied" | "tooFast" | "gone" | "needsName";

export type FromHost =
  | {
      kind: "welcome";
      token: string;
      id: number;
      colors: string[];
      view?: View;
      /** Only the host is sent the guests' link. */
      invitation?: string;
      /** The hash of the table, which tells a page that it is of an older build. */
      build: string;
    }
  | { kind: "people"; people: Listed[] }
  /** With `isWhole`, these lines take the place of all earlier ones. */
  | { kind: "chat"; lines: LogLine[]; isWhole: boolean }
  /** `clicked` is the control whose click led to these changes, if this browser's did. */
  | { kind: "changes"; viewer: string; changes: Changes; clicked?: string }
  | { kind: "refused"; why: Refusal }
  /** The game could not be written to the host's disk, or can be again. */
  | { kind: "stored"; isStored: boolean }
  | { kind: "alive" };
