// The simulator's entry point. It takes a request as Lua table source, and returns the reply as JSON.
import { isPlayerColor } from "../../tts/colors";
import type { Reply, Request } from "../protocol";
import { advanceFrame, isDueWithin } from "./clock";
import { EMPTY_OBJECT, encodeJson } from "./json";
import { suffer } from "./mishaps";
import { act } from "./people";
import { loadSave, saveGlobalState, saveObjects } from "./saves";
import { functionOf, run } from "./scripts";
import { controlsFor, quickSightFor, sightFor } from "./sight";
import { offered } from "./strict";
import { turnColor, turns } from "./turns";
import { world } from "./world";

function settle(horizon: number, limit: number): Partial<Reply> {
  for (let frames = 0; isDueWithin(horizon); frames++) {
    if (frames >= limit) return { error: `the table is still busy after ${limit} frames` };
    advanceFrame();
  }
  return {};
}

function answer(request: Request): Partial<Reply> {
  switch (request.do) {
    case "load":
      for (const mishap of request.mishaps) suffer(mishap);
      loadSave(request);
      return {};
    case "wait":
      for (let frame = 0; frame < request.frames; frame++) advanceFrame();
      return {};
    case "settle":
      return settle(request.horizon, request.limit);
    case "look":
      if (!isPlayerColor(request.color)) return { error: `${request.color} is not a colour of TTS` };
      return sightFor(request.color, request.picture === true);
    case "controls":
      return { controls: controlsFor(request.color), turn: turnColor() };
    case "picture":
      return quickSightFor(request.color);
    case "call": {
      const called = functionOf(world.scripts[0], request.name);
      return { result: called === undefined ? undefined : run(request.name, called, request.value).result };
    }
    case "state":
      return { state: saveGlobalState() };
    case "save":
      return {
        state: saveGlobalState(),
        objects: saveObjects(),
        tabs: world.notebook,
        turns,
        people: world.people.map(({ color, name, steamId, promoted }) => ({
          color,
          name,
          steamId,
          promoted,
        })),
      };
    case "changed":
      return { changedAt: world.changedAt };
    case "offered":
      return { offered };
    case "mishap":
      suffer(request);
      return {};
    default:
      return { error: act(request) };
  }
}

export function handle(text: string): string {
  const emptyObject = (): object => setmetatable({}, EMPTY_OBJECT);
  const [chunk, problem] = load(`return ${text}`, "=request", "t", { emptyObject });
  if (chunk === undefined) throw `the request cannot be read: ${tostring(problem)}`;
  const answered = answer((chunk as () => Request)());

  const { messages, errors, frame, revision } = world;
  world.messages = [];
  world.errors = [];
  const reply: Reply = { ...answered, ok: answered.error === undefined, messages, errors, frame, revision };
  return encodeJson(reply);
}
