// The lines that `drive` reads, and the replies that it writes.
import { z } from "zod";
import { parseJson } from "../files/json";
import { among, checked, oneShapeOf } from "../files/schema";
import type { Reply, Request } from "../simulator/protocol";
import { UPLOAD_FORMS } from "../testing/load";
import { PLAYER_COLORS } from "../tts/colors";

/** Nearly five hours of table time. */
const MAX_FRAMES = 1_000_000;
/** One minute, in frames. */
const MAX_LATENESS = 3600;
const MAX_TEXT = 10_000;
const MAX_COORDINATE = 10_000;

const color = among(PLAYER_COLORS);
const text = z.string().max(MAX_TEXT);
const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
const position = z.tuple([coordinate, coordinate, coordinate]);
const piece = { color, guid: text };
const lateBy = { frames: z.int().min(0).max(MAX_LATENESS) };
const switched = { on: z.boolean().default(true) };
const named = { name: text.min(1) };

const mishap = oneShapeOf<object>("kind", {
  "late-players": lateBy,
  "slow-spawns": lateBy,
  "slow-screen": lateBy,
  hotseat: switched,
  "repeated-events": switched,
  "spawn-events-on-load": switched,
  "buttons-missed-by-guests": switched,
  "fragile-hand-zones": switched,
  "endless-image-loading": switched,
  "wipe-controls": {},
  "lose-callbacks": {},
  "move-turn-marker": {},
  "reset-cameras": {},
  "break-call": named,
  "mend-call": named,
  "crash-call": { name: text.min(1).optional(), skip: z.int().min(0).max(MAX_FRAMES).optional() },
  "lose-event": named,
  "upload-all": { form: among(UPLOAD_FORMS).default("edit") },
});

export type DriveRequest =
  | Exclude<Request, { do: "save" | "sit" } | { kind: "upload-all" }>
  | { do: "mishap"; kind: "upload-all"; form: (typeof UPLOAD_FORMS)[number] }
  | { do: "reload" }
  | { do: "save"; path: string }
  | { do: "sit"; color: string; name?: string; steamId?: string; promoted?: boolean };

const request = oneShapeOf<DriveRequest>("do", {
  sit: {
    color,
    name: text.optional(),
    steamId: z
      .string()
      .regex(/^\d{1,20}$/)
      .optional(),
    promoted: z.boolean().optional(),
  },
  promote: { color },
  demote: { color },
  "end-turn": { color },
  "reset-camera": { color },
  leave: { color, name: text.optional() },
  look: { color, picture: z.boolean().optional() },
  click: { color, id: text, late: z.boolean().optional() },
  drop: { ...piece, position },
  copy: { ...piece, position },
  stack: { ...piece, onto: text },
  delete: piece,
  hold: { ...piece, position: position.optional() },
  shake: piece,
  lock: piece,
  flick: { ...piece, position },
  nudge: { ...piece, position },
  scale: { ...piece, factor: z.number().min(0.1).max(10) },
  type: { ...piece, number: z.int().min(0).max(999) },
  hover: { color, guid: text.optional() },
  flip: piece,
  rotate: piece,
  roll: piece,
  hotkey: { color, label: text },
  menu: { color, label: text },
  wait: { frames: z.int().min(0).max(MAX_FRAMES) },
  reload: {},
  // Its other keys depend on its kind.
  mishap: {},
  save: { path: text.min(1) },
});

export function requestFrom(line: string, source: string): DriveRequest {
  const value = parseJson(line, source);
  const read = checked(request, value, source);
  return read.do === "mishap" ? { ...read, ...checked(mishap, value, source) } : read;
}

/** Lua has no null, so the keys that the protocol defines as null are restored here. */
export function replyText({
  ok,
  error,
  messages,
  errors,
  seats,
  controls,
  texts,
  pieces,
  hotkeys,
  menu,
  turn,
  chimes,
  missingImages,
  picture,
}: Partial<Reply>): string {
  return JSON.stringify({
    ok,
    error,
    messages: (messages ?? []).map(({ to, text: said }) => ({ to: to ?? null, text: said })),
    errors: errors ?? [],
    seats,
    controls: controls?.map(({ id, label, tooltip, position: place }) => ({
      id,
      label,
      tooltip,
      position: place ?? null,
    })),
    texts,
    pieces,
    hotkeys,
    menu,
    turn: seats === undefined ? undefined : (turn ?? null),
    chimes,
    missingImages,
    picture,
  });
}
