// What people do at the table. Each action returns an error message if it is impossible.
import { isPlayerColor } from "../../tts/colors";
import type { Guest, PersonRequest } from "../protocol";
import { resetCamera } from "./cameras";
import { click } from "./clicks";
import { conditions } from "./conditions";
import { positionOf } from "./geometry";
import { hover, makeGesture } from "./gestures";
import { list } from "./player-list";
import { playerHandle, recolor, whyNotFree } from "./players";
import { keepLoading } from "./screen";
import { fire, run } from "./scripts";
import { letFall } from "./things";
import { endTurn, turnColor } from "./turns";
import { vector } from "./values";
import { type Person, personAt, thingWithGuid, touch, world } from "./world";

type Action<Name> = Extract<PersonRequest, { do: Name }>;

/** A guest's game takes this long to catch up after connecting. */
const JOINING_FRAMES = 30;

export function admit({ name, color, steamId, promoted }: Guest): Person {
  const id = (conditions.isHotseat ? world.hostId : undefined) ?? steamId ?? name;
  const person: Person = {
    name,
    steamId: id,
    color,
    promoted: promoted === true,
    chimes: 0,
    seesButtonsFrom: 0,
  };
  world.hostId ??= person.steamId;
  world.people.push(person);
  list(person, color);
  touch();
  return person;
}

/** Everyone arrives as a spectator. */
function connect(guest: Guest): Person {
  const person = admit({ ...guest, color: "Grey" });
  if (conditions.guestsMissButtons) person.seesButtonsFrom = world.frame + JOINING_FRAMES;
  keepLoading(conditions.extraScreenFrames);
  fire("onPlayerConnect", playerHandle(person));
  return person;
}

function sit(guest: Action<"sit">): string | undefined {
  const known = world.people.find(
    ({ name, steamId }) =>
      name === guest.name && (conditions.isHotseat || steamId === (guest.steamId ?? steamId)),
  );
  const problem = whyNotFree(guest.color, known);
  if (problem !== undefined) return problem;
  const person = known ?? connect(guest);
  if (person.color !== guest.color) recolor(person, guest.color);
  return undefined;
}

function leave(person: Person): void {
  // Any piece that they were holding falls, and no event is raised.
  for (const thing of world.things.filter(({ heldBy }) => heldBy === person.color)) {
    thing.heldBy = undefined;
    letFall(thing);
  }
  // It is unconfirmed whether the leaving player is still seated during this event, so we assume that they
  // are.
  fire("onPlayerDisconnect", playerHandle(person));
  world.people = world.people.filter((other) => other !== person);
  list(person, undefined);
  touch();
  fire("onPlayerChangeColor", "Grey");
}

function useShortcut(person: Person, request: Action<"hotkey" | "menu">): string | undefined {
  const shortcut = (request.do === "hotkey" ? world.hotkeys : world.menu).find(
    ({ label }) => label === request.label,
  );
  if (shortcut === undefined) return `there is no ${request.do} entry ${request.label}`;
  const pointer = vector(
    world.things[0] === undefined ? { x: 0, y: 1, z: 0 } : positionOf(world.things[0].data),
  );
  if (request.do === "hotkey") run(request.label, shortcut.callback, person.color, undefined, pointer, false);
  else run(request.label, shortcut.callback, person.color, pointer);
  return undefined;
}

function useMouse(person: Person, request: PersonRequest): string | undefined {
  const turn = turnColor();
  const isPointerOff = request.do === "hover" && request.guid === undefined;
  if (conditions.isHotseat && turn !== undefined && turn !== person.color && !isPointerOff)
    return `in hotseat, ${turn} has the mouse`;
  switch (request.do) {
    case "click":
      hover(person, undefined);
      return click(person, request.id, request.late === true);
    case "hotkey":
    case "menu":
      return useShortcut(person, request);
    case "end-turn":
      if (turn !== person.color) return `TTS's turn is not with ${person.color}`;
      endTurn();
      return undefined;
    case "reset-camera":
      resetCamera(person);
      return undefined;
    case "hover": {
      const thing = thingWithGuid(request.guid);
      if (request.guid !== undefined && thing === undefined) return `there is no piece ${request.guid}`;
      hover(person, thing);
      return undefined;
    }
    default:
      return "guid" in request ? makeGesture(person, request) : undefined;
  }
}

export function act(request: Exclude<PersonRequest, { do: "look" }>): string | undefined {
  if (!isPlayerColor(request.color)) return `${request.color} is not a colour of TTS`;
  if (request.do === "sit") return sit(request);

  const name = request.do === "leave" ? request.name : undefined;
  const person =
    name === undefined ? personAt(request.color) : world.people.find((other) => other.name === name);
  if (person === undefined) return `nobody sits at ${request.color}`;
  if (request.do === "leave") leave(person);
  else if (request.do === "promote" || request.do === "demote") person.promoted = request.do === "promote";
  else return useMouse(person, request);
  return undefined;
}
