import { z } from "zod";
import type { Save } from "../tts/save";
import { BadInput } from "./bad-input";
import { checked, isObject, withKeysSpelled } from "./schema";

/** TTS reads keys in any letter case, and ignores unknown ones. */
function open(shape: z.ZodRawShape): z.ZodType {
  return z.preprocess((value) => withKeysSpelled(value, Object.keys(shape)), z.looseObject(shape));
}

const text = z.string().nullish();
const flag = z.boolean().nullish();
const numbers = (...keys: string[]): z.ZodType =>
  open(Object.fromEntries(keys.map((key) => [key, z.number().optional()])));
const xyz = open({ x: z.number(), y: z.number(), z: z.number() });
const transform = numbers("posX", "posY", "posZ", "rotX", "rotY", "rotZ", "scaleX", "scaleY", "scaleZ");

const object: z.ZodType = z.lazy(() =>
  open({
    Name: z.string(),
    GUID: text,
    Transform: transform.optional(),
    Nickname: text,
    Description: text,
    GMNotes: text,
    Tags: z.array(z.string()).nullish(),
    ColorDiffuse: numbers("r", "g", "b", "a").nullish(),
    Locked: flag,
    Hands: flag,
    HideWhenFaceDown: flag,
    FogColor: text,
    CardID: z.int().nullish(),
    DeckIDs: z.array(z.int()).nullish(),
    CustomDeck: z
      .record(
        z.string(),
        open({
          FaceURL: text,
          BackURL: text,
          NumWidth: z.int().min(1).default(10),
          NumHeight: z.int().min(1).default(7),
        }),
      )
      .nullish(),
    CustomImage: open({
      ImageURL: text,
      ImageSecondaryURL: text,
      CustomTile: open({
        Type: z.int().optional(),
        Thickness: z.number().optional(),
        Stretch: flag,
      }).nullish(),
    }).nullish(),
    CustomMesh: open({ MeshURL: text, DiffuseURL: text, NormalURL: text, ColliderURL: text }).nullish(),
    RotationValues: z.array(open({ Value: z.union([z.string(), z.number()]), Rotation: xyz })).nullish(),
    ContainedObjects: z.array(object).nullish(),
    LuaScript: text,
    LuaScriptState: text,
  }),
);

const save = open({
  SaveName: text,
  LuaScript: text,
  LuaScriptState: text,
  XmlUI: text,
  TabStates: z
    .record(z.string(), open({ title: text, body: text, color: text, id: z.int().default(0) }))
    .nullish(),
  CameraStates: z.array(open({ Position: xyz, Rotation: xyz, Distance: z.number() }).nullable()).nullish(),
  Turns: open({
    Enable: flag,
    Type: z.int().nullish(),
    TurnOrder: z.array(z.string()).nullish(),
    TurnColor: text,
  }).nullish(),
  Hands: open({
    HandTransforms: z.array(open({ Color: z.string(), Transform: transform })).nullish(),
  }).nullish(),
  ObjectStates: z.array(object).default([]),
});

export function isSave(value: unknown): boolean {
  return (
    isObject(value) && Object.keys(value).some((key) => /^(SaveName|LuaScript|ObjectStates)$/i.test(key))
  );
}

/** This count includes the contents of bags and decks. The largest real saves have a few thousand objects. */
const MAX_OBJECTS = 50_000;

const MAX_PAGES = 1000;

function itemsOf(list: unknown): unknown[] {
  return typeof list === "object" && list !== null ? Object.values(list) : [];
}

function objectCount(holder: unknown): number {
  const lists = isObject(holder) ? Object.entries(holder) : [];
  return lists
    .flatMap(([key, list]): unknown[] =>
      /^(ObjectStates|ContainedObjects|ChildObjects|States)$/i.test(key) ? itemsOf(list) : [],
    )
    .reduce<number>((count, each) => count + 1 + objectCount(each), 0);
}

export function checkedSave(value: unknown, source: string): Save {
  if (!isSave(value))
    throw new BadInput(`${source}: it is not a Tabletop Simulator save, since it has no ObjectStates`);
  if (objectCount(value) > MAX_OBJECTS)
    throw new BadInput(`${source}: it has more objects than the limit of 50,000`);
  if (
    Object.entries(value as object).some(
      ([key, pages]) => /^TabStates$/i.test(key) && itemsOf(pages).length > MAX_PAGES,
    )
  )
    throw new BadInput(`${source}: it has more notebook pages than the limit of 1,000`);
  return checked(save, value, source) as Save;
}
