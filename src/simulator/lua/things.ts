// The life of an object: spawning, moving, coming to rest, merging and being destroyed.
import type { ObjectData, Xyz } from "../../tts/save";
import { copyDeep } from "./arguments";
import { later } from "./clock";
import { conditions } from "./conditions";
import {
  isCard,
  isDeck,
  isFaceDown,
  isOver,
  positionOf,
  rotationOf,
  setPosition,
  setRotation,
} from "./geometry";
import { noteHandChange } from "./hand-layout";
import { hasImage } from "./images";
import { luck } from "./random";
import { fire } from "./scripts";
import { liveThings, type Thing, thingWithGuid, touch, world } from "./world";

const SPAWN_FRAMES = 3;
const IMAGE_FRAMES = 8;
export const SMOOTH_FRAMES = 24;
const FALL_FRAMES = 6;
/** Loose cards merge when their middles are this close. */
const MERGE_DISTANCE = 1;

/** @noSelf */
interface Hooks {
  /** Returns the object that scripts use to refer to a thing. */
  handleOf: (thing: Thing) => object;
  startScript: (thing: Thing) => void;
}

/** Higher-level modules set these, because importing them here would create a cycle. */
export const hooks = {} as Hooks;

function freshGuid(): string {
  const guid = string.format("%06x", Math.floor(luck.next() * 0x1000000));
  return thingWithGuid(guid) === undefined ? guid : freshGuid();
}

/** TTS replaces a GUID that is in use. */
function usableGuid(wanted: string | undefined): string {
  return wanted === undefined || wanted === "" || thingWithGuid(wanted) !== undefined ? freshGuid() : wanted;
}

export function place(data: ObjectData): Thing {
  // A number that is missing from a transform is 0, even a scale.
  const zero = { posX: 0, posY: 0, posZ: 0, rotX: 0, rotY: 0, rotZ: 0, scaleX: 0, scaleY: 0, scaleZ: 0 };
  const thing: Thing = {
    data: {
      ...data,
      GUID: usableGuid(data.GUID),
      Transform: { ...zero, ...(data.Transform as object | undefined) },
    },
    buttons: [],
    interactable: true,
    spawning: false,
    loadingUntil: 0,
    hiddenFrom: [],
    invisibleTo: [],
    restsAt: 0,
  };
  setRotation(thing.data, rotationOf(thing.data));
  world.things.push(thing);
  world.byGuid[thing.data.GUID] = thing;
  if (isBag(data)) world.bags.push(thing);
  touch();
  return thing;
}

export function spawn(data: ObjectData, done?: (thing: Thing) => void): Thing {
  // The object has a temporary GUID until it has finished spawning.
  const thing = place({ ...copyDeep(data), GUID: freshGuid() });
  thing.spawning = true;
  if (hasImage(data)) thing.loadingUntil = world.frame + IMAGE_FRAMES + conditions.extraSpawnFrames;
  later(SPAWN_FRAMES + conditions.extraSpawnFrames, () => {
    if (thing.destroyedAt !== undefined) return;
    thing.data.GUID = usableGuid(data.GUID);
    world.byGuid[thing.data.GUID] = thing;
    thing.spawning = false;
    touch();
    hooks.startScript(thing);
    fire("onObjectSpawn", hooks.handleOf(thing));
    done?.(thing);
    letFall(thing);
  });
  return thing;
}

export function destroy(thing: Thing): void {
  if (thing.destroyedAt !== undefined) return;
  thing.destroyedAt = world.frame;
  touch();
  noteHandChange(thing);
  fire("onObjectDestroy", hooks.handleOf(thing));
  later(1, () => {
    world.things = world.things.filter((other) => other !== thing);
  });
}

function isLoose(thing: Thing): boolean {
  const still = thing.heldBy === undefined && thing.movingTo === undefined && !thing.spawning;
  return still && thing.data.Locked !== true && thing.destroyedAt === undefined;
}

export function isBag(data: ObjectData): boolean {
  return data.Name === "Bag" || data.Name === "Infinite_Bag";
}

/** The bag that a thing has landed in, or else the card or deck that it merges with. */
function containerUnder(thing: Thing): Thing | undefined {
  const { data } = thing;
  const bag = world.bags.find(
    (other) => other !== thing && other.destroyedAt === undefined && isOver(other.data, positionOf(data)),
  );
  if (bag !== undefined || !isCard(data)) return bag;
  const { posX, posZ } = data.Transform;
  for (const other of world.things) {
    const there = other.data.Transform;
    const across = there.posX - posX;
    if (
      across <= MERGE_DISTANCE &&
      across >= -MERGE_DISTANCE &&
      Math.abs(there.posZ - posZ) <= MERGE_DISTANCE
    ) {
      const isOtherCard = other !== thing && (isCard(other.data) || isDeck(other.data));
      if (isOtherCard && isLoose(other) && isFaceDown(data) === isFaceDown(other.data)) return other;
    }
  }
  return undefined;
}

/** Puts a thing in a bag or a deck. Two cards are both destroyed, and a new deck takes their place. */
export function enter(container: Thing, thing: Thing): Thing {
  let controller = container;
  if (isCard(container.data)) {
    const { Transform, CardID, CustomDeck } = container.data;
    const ContainedObjects = [container.data];
    controller = spawn({
      Name: "Deck",
      Transform,
      DeckIDs: [CardID ?? 0],
      CustomDeck,
      ContainedObjects,
      Hands: false,
    });
    fire("onObjectEnterContainer", hooks.handleOf(controller), hooks.handleOf(container));
    destroy(container);
  }
  const { data } = controller;
  data.ContainedObjects = (data.ContainedObjects ?? []).concat([copyDeep(thing.data)]);
  if (isDeck(data)) {
    data.DeckIDs = (data.DeckIDs ?? []).concat([thing.data.CardID ?? 0]);
    data.CustomDeck = { ...(data.CustomDeck ?? {}), ...thing.data.CustomDeck };
  }
  fire("onObjectEnterContainer", hooks.handleOf(controller), hooks.handleOf(thing));
  destroy(thing);
  return controller;
}

/** An unlocked object lands a moment later, and may then merge into a deck or fall into a bag. */
export function letFall(thing: Thing): void {
  noteHandChange(thing);
  if (!isLoose(thing)) return;
  thing.restsAt = Math.max(thing.restsAt, world.frame + FALL_FRAMES);
  later(FALL_FRAMES, () => {
    const container = isLoose(thing) ? containerUnder(thing) : undefined;
    if (
      container !== undefined &&
      fire("tryObjectEnterContainer", hooks.handleOf(container), hooks.handleOf(thing))
    ) {
      enter(container, thing);
    }
  });
}

export function moveNow(thing: Thing, position: Xyz): void {
  thing.movingTo = undefined;
  setPosition(thing.data, position);
  touch();
  letFall(thing);
}

export function turnNow(thing: Thing, rotation: Xyz): void {
  thing.turningTo = undefined;
  setRotation(thing.data, rotation);
  touch();
}

export function moveSmoothly(thing: Thing, position: Xyz): void {
  const { posX, posY, posZ } = thing.data.Transform;
  // TTS ignores a smooth move to where the object is, even if it is on its way elsewhere.
  if (position.x === posX && position.y === posY && position.z === posZ) return;
  thing.movingTo = position;
  thing.restsAt = world.frame + SMOOTH_FRAMES;
  touch();
  later(SMOOTH_FRAMES, () => {
    if (thing.movingTo === position) moveNow(thing, position);
  });
}

export function turnSmoothly(thing: Thing, rotation: Xyz, frames = SMOOTH_FRAMES): void {
  thing.turningTo = rotation;
  thing.restsAt = Math.max(thing.restsAt, world.frame + frames);
  touch();
  later(frames, () => {
    if (thing.turningTo === rotation) turnNow(thing, rotation);
  });
}

export function thingsWithTag(tag: string): Thing[] {
  return liveThings().filter((thing) => thing.data.Tags?.includes(tag) === true);
}
