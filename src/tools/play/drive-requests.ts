// The lines that `drive` reads, and the replies that it writes.
import { z } from "zod";
import { parseJson } from "../../input/json";
import { among, checked, oneShapeOf } from "../../input/schema";
import type { Reply, Request } from "../../simulator/protocol";
import { PLAYER_COLORS } from "../../tts/colors";

/** Nearly five hours of table time. */
const MAX_FRAMES = 1_000_000;
const MAX_TEXT = 10_000;
const MAX_COORDINATE = 10_000;

const color = among(PLAYER_COLORS);
const text = z.string().max(MAX_TEXT);
const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
const position = z.tuple([coordinate, coordinate, coordinate]);
const piece = { color, guid: text };

export type DriveRequest =
  | Exclude<Request, { do: "save" | "sit" }>
  | { do: "save"; path: string }
  | { do: "sit"; color: string; name?: string; steamId?: string };

const request = oneShapeOf<DriveRequest>("do", {
  sit: {
    color,
    name: text.optional(),
    steamId: z
      .string()
      .regex(/^\d{1,20}$/)
      .optional(),
  },
  leave: { color, name: text.optional() },
  look: { color, picture: z.boolean().optional() },
  click: { color, id: text, late: z.boolean().optional() },
  drop: { ...piece, position },
  copy: { ...piece, position },
  stack: { ...piece, onto: text },
  delete: piece,
  hold: piece,
  flip: piece,
  rotate: piece,
  roll: piece,
  hotkey: { color, label: text },
  menu: { color, label: text },
  wait: { frames: z.int().min(0).max(MAX_FRAMES) },
  save: { path: text.min(1) },
});

export function requestFrom(line: string, source: string): DriveRequest {
  return checked(request, parseJson(line, source), source);
}

/** Lua has no null, so the keys that the contract wants as null are put back here. */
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
    picture,
  });
}
