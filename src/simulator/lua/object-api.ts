// TTS's Object class.
import type { ObjectData } from "../../tts/save";
import {
  copyDeep,
  type Fields,
  needBoolean,
  needColor,
  needFunction,
  needNumber,
  needPlayerColor,
  needString,
  needStrings,
  needTable,
  needText,
  needVector,
} from "./arguments";
import { boundsWithButtons, buttonMethods } from "./buttons";
import { later } from "./clock";
import { conditions } from "./conditions";
import { crash } from "./exceptions";
import * as geometry from "./geometry";
import { hasUnknownShape, isLoading } from "./images";
import { dataForScript } from "./object-data";
import { luck } from "./random";
import { callBack, functionOf, run } from "./scripts";
import { apiClass, classOf, expose, type Member, type Method, subjectOf } from "./strict";
import * as things from "./things";
import { color, vector } from "./values";
import { FRAMES_PER_SECOND, type Script, type Thing, touch, world } from "./world";

const THROW_FRAMES = 70;

export function handleOf(thing: Thing): object {
  return (thing.handle ??= expose(objectApi, thing));
}

export function needThing(handle: unknown, what: string): Thing {
  if (classOf(handle) !== "Object") throw `${what} must be an object`;
  return subjectOf(handle) as Thing;
}

/** Wraps a method that changes what players see and returns `true`. */
function change(action: (thing: Thing, ...values: unknown[]) => void): Method<Thing> {
  return (thing, ...values) => {
    action(thing, ...values);
    touch();
    return true;
  };
}

function savedFlag(
  key: "Tooltip" | "Hands" | "HideWhenFaceDown" | "Grid" | "Snap" | "Sticky" | "DragSelectable",
): Member<Thing> {
  return {
    get: ({ data }) => data[key] ?? (key !== "Hands" && key !== "HideWhenFaceDown"),
    set: ({ data }, value) => {
      data[key] = needBoolean(value, key);
    },
  };
}

function typeOf(data: ObjectData): string {
  if (geometry.isCard(data)) return "Card";
  if (geometry.isDeck(data)) return "Deck";
  if (geometry.isDie(data)) return "Dice";
  if (data.Name.startsWith("Block")) return "Block";
  const names: Partial<Record<string, string>> = {
    Custom_Model: "Generic",
    Custom_Tile: "Tile",
    HandTrigger: "Hand",
    Infinite_Bag: "Infinite",
  };
  return names[data.Name] ?? data.Name;
}

function lock(thing: Thing, value: unknown): void {
  thing.data.Locked = needBoolean(value, "the lock");
  things.letFall(thing);
}

export function flip(thing: Thing): void {
  const rotation = geometry.rotationOf(thing.data);
  things.turnSmoothly(thing, { ...rotation, z: rotation.z + 180 });
}

/** The die tumbles and lands on a random face. */
export function throwDie(thing: Thing): void {
  const faces = geometry.rotationValuesOf(thing.data);
  const face = faces[Math.floor(luck.next() * faces.length)];
  if (face !== undefined)
    things.turnSmoothly(thing, { ...face.Rotation, y: luck.next() * 360 }, THROW_FRAMES);
}

export function showFace(thing: Thing, value: unknown): void {
  const face = geometry.rotationValuesOf(thing.data).find(({ Value }) => tostring(Value) === tostring(value));
  if (face === undefined) throw `the object has no face ${tostring(value)}`;
  things.turnSmoothly(thing, face.Rotation);
}

/** Spawns an object with the transform and the callback from a script's parameters. */
export function spawnFor(data: ObjectData, parameters: Fields): object {
  const { position, rotation, scale, callback_function: callback } = parameters;
  if (position !== undefined) geometry.setPosition(data, needVector(position, "position"));
  if (rotation !== undefined) geometry.setRotation(data, needVector(rotation, "rotation"));
  if (scale !== undefined) geometry.setScale(data, needVector(scale, "scale"));
  const done = callback === undefined ? undefined : needFunction(callback, "callback_function");
  return handleOf(
    things.spawn(data, (thing) => {
      if (done !== undefined) callBack("callback_function", done, handleOf(thing));
    }),
  );
}

function takeObject(container: Thing, given: unknown): object | undefined {
  const allowed = ["position", "rotation", "flip", "guid", "index", "top", "smooth", "callback_function"];
  const parameters = needTable(given ?? {}, "takeObject", allowed);
  const { data } = container;
  const contents = data.ContainedObjects ?? [];
  const index =
    parameters.guid === undefined
      ? needNumber(parameters.index ?? 0, "index")
      : contents.findIndex((item) => item.GUID === parameters.guid);
  const item = contents[index];
  if (item === undefined) return undefined;
  if (data.Name !== "Infinite_Bag") contents.splice(index, 1);
  data.DeckIDs?.splice(index, 1);
  const last = contents[0];
  if (geometry.isDeck(data) && contents.length === 1 && last !== undefined) {
    things.spawn({ ...last, Transform: data.Transform });
    things.destroy(container);
  }
  return spawnFor(copyDeep(item), parameters);
}

/** The methods that `Global` and scripted objects have in common. */
export function scriptMethods<Subject>(
  scriptOf: (subject: Subject) => Script | undefined,
): Record<string, Method<Subject>> {
  return {
    getVar: (subject, name) => scriptOf(subject)?.globals[needString(name, "the name")],
    setVar: (subject, name, value) => {
      const script = scriptOf(subject);
      if (script !== undefined) script.globals[needString(name, "the name")] = value;
      return true;
    },
    call: (subject, name, parameters) => {
      const called = functionOf(scriptOf(subject), needString(name, "the name"));
      if (called === undefined) throw `there is no function ${tostring(name)}`;
      return run(tostring(name), called, parameters).result;
    },
  };
}

const colorsOf = (value: unknown): string[] =>
  needStrings(value ?? {}, "the colours").map((name) => needPlayerColor(name, "each colour"));

const transformMethods: Record<string, Method<Thing>> = {
  getPosition: ({ data }) => vector(geometry.positionOf(data)),
  getRotation: ({ data }) => vector(geometry.rotationOf(data)),
  getScale: ({ data }) => vector(geometry.scaleOf(data)),
  positionToWorld: ({ data }, point) => vector(geometry.toWorld(data, needVector(point, "the point"))),
  positionToLocal: ({ data }, point) => vector(geometry.toLocal(data, needVector(point, "the point"))),
  isSmoothMoving: (thing) => thing.movingTo !== undefined,
  setPosition: change((thing, to) => {
    things.moveNow(thing, needVector(to, "the position"));
  }),
  setRotation: change((thing, to) => {
    things.turnNow(thing, needVector(to, "the rotation"));
  }),
  setScale: change(({ data }, to) => {
    geometry.setScale(data, needVector(to, "the scale"));
  }),
  setPositionSmooth: change((thing, to) => {
    things.moveSmoothly(thing, needVector(to, "the position"));
  }),
  setRotationSmooth: change((thing, to) => {
    things.turnSmoothly(thing, needVector(to, "the rotation"));
  }),
  // There is no physics, so a velocity is checked and has no effect.
  setVelocity: change((_, velocity) => needVector(velocity, "the velocity")),
  setAngularVelocity: change((_, velocity) => needVector(velocity, "the velocity")),
  getBoundsNormalized: (thing) => {
    // Bounds are wrong until the image or the mesh has loaded.
    const isUnknown = isLoading(thing) || hasUnknownShape(thing.data);
    const { size, middle } = boundsWithButtons(
      thing,
      isUnknown ? { x: 0, y: 0, z: 0 } : geometry.sizeOf(thing.data),
    );
    const { x, y, z } = geometry.positionOf(thing.data);
    return {
      center: vector({ x: x + middle.x, y, z: z + middle.z }),
      size: vector(size),
      offset: vector(middle),
    };
  },
  flip: change(flip),
  roll: change(throwDie),
  randomize: change(throwDie),
  getRotationValue: ({ data }) => geometry.upperFace(data),
  getValue: ({ data }) => tonumber(geometry.upperFace(data)),
  setRotationValue: change(showFace),
  setValue: change(showFace),
  drop: change((thing) => {
    thing.heldBy = undefined;
    things.letFall(thing);
  }),
};

const propertyMethods: Record<string, Method<Thing>> = {
  getGUID: ({ data }) => data.GUID,
  getData: ({ data }) => dataForScript(data),
  getName: ({ data }) => data.Nickname ?? "",
  getDescription: ({ data }) => data.Description ?? "",
  getGMNotes: ({ data }) => data.GMNotes ?? "",
  getLock: ({ data }) => data.Locked === true,
  getColorTint: ({ data }) => color(data.ColorDiffuse ?? { r: 1, g: 1, b: 1 }),
  getTags: ({ data }) => [...(data.Tags ?? [])],
  hasTag: ({ data }, tag) => data.Tags?.includes(needString(tag, "the tag")) === true,
  setName: change(({ data }, name) => (data.Nickname = needText(name, "the name"))),
  setDescription: change(({ data }, text) => (data.Description = needText(text, "the description"))),
  setGMNotes: change(({ data }, text) => (data.GMNotes = needText(text, "the notes"))),
  setColorTint: change(({ data }, tint) => (data.ColorDiffuse = needColor(tint, "the tint"))),
  setTags: change(({ data }, tags) => (data.Tags = needStrings(tags, "the tags"))),
  addTag: change(({ data }, tag) => (data.Tags = (data.Tags ?? []).concat([needString(tag, "the tag")]))),
  removeTag: change(({ data }, tag) => (data.Tags = data.Tags?.filter((other) => other !== tag))),
  setLock: change(lock),
  setHiddenFrom: change((thing, colors) => (thing.hiddenFrom = colorsOf(colors))),
  setInvisibleTo: change((thing, colors) => (thing.invisibleTo = colorsOf(colors))),
  highlightOff: change((thing) => (thing.highlight = undefined)),
  highlightOn: change((thing, tint, seconds) => {
    const highlight = needColor(tint, "the highlight");
    thing.highlight = highlight;
    if (seconds === undefined) return;
    later(needNumber(seconds, "the duration") * FRAMES_PER_SECOND, () => {
      if (thing.highlight === highlight) thing.highlight = undefined;
      touch();
    });
  }),
};

const lifeMethods: Record<string, Method<Thing>> = {
  isDestroyed: (thing) => thing.destroyedAt !== undefined,
  destruct: change(things.destroy),
  clone: ({ data }, parameters) =>
    spawnFor(copyDeep(data), needTable(parameters ?? {}, "clone", ["position", "snap_to_grid"])),
  getQuantity: ({ data }) => data.ContainedObjects?.length ?? -1,
  getObjects: ({ data }) =>
    (data.ContainedObjects ?? []).map((item, index) => ({
      index,
      guid: item.GUID,
      name: item.Nickname ?? "",
      description: item.Description ?? "",
      gm_notes: item.GMNotes ?? "",
    })),
  putObject: (container, item) => handleOf(things.enter(container, needThing(item, "what is put"))),
  takeObject,
};

/** The members that known mods use on a hand zone. Any other member may raise an exception. */
// prettier-ignore
const ZONE_KEYS = [
  "guid", "name", "type", "tag", "spawning", "isDestroyed", "destruct", "getGUID", "getData", "getName", "getGMNotes",
  "getPosition", "getRotation", "getScale", "getTags", "hasTag", "getObjects", "getValue", "positionToWorld",
  "positionToLocal",
];

const objectApi = apiClass<Thing>({
  name: "Object",
  guard: (thing, key) => {
    if (thing.destroyedAt !== undefined && thing.destroyedAt < world.frame && key !== "isDestroyed") {
      throw `${key} was used on a destroyed object`;
    }
    if (conditions.hasFragileZones && thing.data.Name === "HandTrigger" && !ZONE_KEYS.includes(key))
      crash(`${key} was used on a hand zone`);
  },
  members: {
    guid: { get: ({ data }) => data.GUID },
    name: { get: ({ data }) => data.Name },
    type: { get: ({ data }) => typeOf(data) },
    tag: { get: ({ data }) => typeOf(data) },
    spawning: { get: (thing) => thing.spawning },
    loading_custom: { get: isLoading },
    resting: { get: (thing) => world.frame >= thing.restsAt && thing.heldBy === undefined },
    held_by_color: { get: (thing) => thing.heldBy },
    is_face_down: { get: ({ data }) => geometry.isFaceDown(data) },
    locked: { get: ({ data }) => data.Locked === true, set: lock },
    memo: { get: ({ data }) => data.Memo, set: ({ data }, memo) => (data.Memo = needString(memo, "memo")) },
    interactable: {
      get: (thing) => thing.interactable,
      set: (thing, value) => (thing.interactable = needBoolean(value, "interactable")),
    },
    tooltip: savedFlag("Tooltip"),
    use_hands: savedFlag("Hands"),
    hide_when_face_down: savedFlag("HideWhenFaceDown"),
    use_grid: savedFlag("Grid"),
    use_snap_points: savedFlag("Snap"),
    sticky: savedFlag("Sticky"),
    drag_selectable: savedFlag("DragSelectable"),
  },
  methods: {
    ...transformMethods,
    ...propertyMethods,
    ...lifeMethods,
    ...buttonMethods,
    ...scriptMethods<Thing>((thing) => thing.script),
  },
});
