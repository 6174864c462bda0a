// What people do at the table. Each action says why it could not be done, if it could not.
import { isPlayerColor } from "../tts/colors";
import { copyDeep } from "./arguments";
import { click } from "./clicks";
import { isCard, isDeck, isDie, positionOf, rotationOf, setPosition } from "./geometry";
import { flip, handleOf, throwDie } from "./object-api";
import { ACTIONS, playerHandle, recolor, whyNotFree } from "./players";
import type { Guest, PersonRequest, Triple } from "./protocol";
import { fire, run } from "./scripts";
import { destroy, enter, isBag, moveNow, spawn, turnSmoothly } from "./things";
import { vector } from "./values";
import { type Person, personAt, type Thing, thingWithGuid, touch, world } from "./world";

type Action<Name> = Extract<PersonRequest, { do: Name }>;
type Handling = Extract<PersonRequest, { guid: string }>;

export function admit({ name, color, steamId, promoted }: Guest): Person {
  const person: Person = { name, steamId: steamId ?? name, color, promoted: promoted === true };
  world.hostId ??= person.steamId;
  world.people.push(person);
  touch();
  return person;
}

function sit(guest: Action<"sit">): string | undefined {
  const known = world.people.find(
    ({ name, steamId }) => name === guest.name && steamId === (guest.steamId ?? steamId),
  );
  const problem = whyNotFree(guest.color, known);
  if (problem !== undefined) return problem;
  // Everyone arrives as a spectator.
  const person = known ?? admit({ ...guest, color: "Grey" });
  if (known === undefined) fire("onPlayerConnect", playerHandle(person));
  if (person.color !== guest.color) recolor(person, guest.color);
  return undefined;
}

function leave(person: Person): void {
  for (const thing of world.things) if (thing.heldBy === person.color) thing.heldBy = undefined;
  // Whether the leaver still counts as seated in this event is unconfirmed, so here they do.
  fire("onPlayerDisconnect", playerHandle(person));
  world.people = world.people.filter((other) => other !== person);
  touch();
  fire("onPlayerChangeColor", "Grey");
}

function allows(person: Person, action: (typeof ACTIONS)[number], thing: Thing): boolean {
  return fire("onPlayerAction", playerHandle(person), ACTIONS.indexOf(action), [handleOf(thing)]);
}

function pickUp(person: Person, thing: Thing): boolean {
  if (thing.heldBy === person.color) return true;
  if (!allows(person, "PickUp", thing)) return false;
  thing.heldBy = person.color;
  thing.movingTo = undefined;
  fire("onObjectPickUp", person.color, handleOf(thing));
  return thing.destroyedAt === undefined;
}

function drop(person: Person, thing: Thing, [x, y, z]: Triple): void {
  if (!pickUp(person, thing)) return;
  thing.heldBy = undefined;
  moveNow(thing, { x, y, z });
  fire("onObjectDrop", person.color, handleOf(thing));
}

function turnByHand(person: Person, thing: Thing, over: boolean): void {
  const { x, y, z } = rotationOf(thing.data);
  const turn = [over ? y : (y + 90) % 360, over ? (z + 180) % 360 : z, person.color, y, z];
  if (!allows(person, over ? "FlipOver" : "RotateIncrementalRight", thing)) return;
  if (!fire("tryObjectRotate", handleOf(thing), ...turn)) return;
  if (over) flip(thing);
  else turnSmoothly(thing, { x, y: y + 90, z });
  fire("onObjectRotate", handleOf(thing), ...turn);
}

function rollByHand(person: Person, thing: Thing): void {
  if (!allows(person, "Randomize", thing) || !fire("tryObjectRandomize", handleOf(thing), person.color))
    return;
  if (isDie(thing.data)) throwDie(thing);
  fire("onObjectRandomize", handleOf(thing), person.color);
}

function stack(thing: Thing, onto: Thing | undefined): string | undefined {
  const holds =
    onto !== undefined &&
    (isBag(onto.data) || (isCard(thing.data) && (isCard(onto.data) || isDeck(onto.data))));
  if (!holds || onto === thing || onto.data.Locked === true) return "that is no bag, loose card or deck";
  enter(onto, thing);
  return undefined;
}

function handle(person: Person, request: Handling): string | undefined {
  const thing = thingWithGuid(request.guid);
  if (thing === undefined) return `there is no piece ${request.guid}`;
  if (person.color === "Grey") return "a spectator cannot touch pieces";

  // The host's tools reach locked pieces, and a script cannot count on being asked first.
  if (request.do === "delete") {
    destroy(thing);
    return undefined;
  }
  if (request.do === "copy") {
    const data = copyDeep(thing.data);
    setPosition(data, { x: request.position[0], y: request.position[1], z: request.position[2] });
    spawn(data);
    return undefined;
  }

  if (thing.data.Locked === true || !thing.interactable || thing.spawning)
    return `the piece ${request.guid} is locked`;
  if (thing.heldBy !== undefined && thing.heldBy !== person.color) return `${thing.heldBy} holds that piece`;
  if (request.do === "stack") return stack(thing, thingWithGuid(request.onto));
  if (request.do === "drop") drop(person, thing, request.position);
  else if (request.do === "hold") pickUp(person, thing);
  else if (request.do === "roll") rollByHand(person, thing);
  else turnByHand(person, thing, request.do === "flip");
  return undefined;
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

export function act(request: Exclude<PersonRequest, { do: "look" }>): string | undefined {
  if (!isPlayerColor(request.color)) return `${request.color} is not a colour of TTS`;
  if (request.do === "sit") return sit(request);

  const name = request.do === "leave" ? request.name : undefined;
  const person =
    name === undefined ? personAt(request.color) : world.people.find((other) => other.name === name);
  if (person === undefined) return `nobody sits at ${request.color}`;
  switch (request.do) {
    case "leave":
      leave(person);
      return undefined;
    case "click":
      return click(person, request.id, request.late === true);
    case "hotkey":
    case "menu":
      return useShortcut(person, request);
    default:
      return handle(person, request);
  }
}
