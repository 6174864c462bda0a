// How one object looks to someone who can, or cannot, see its face.
import type { ObjectData } from "../../tts/save";
import type { ImageCell, PieceSight, ThingPicture } from "../protocol";
import * as geometry from "./geometry";
import { isMissing } from "./images";
import { frozen } from "./json";
import type { ShownThing, Thing } from "./world";

function pieceOf({ data }: Thing, known: boolean): PieceSight {
  return {
    guid: data.GUID,
    name: known ? (data.Nickname ?? "") : "",
    description: known ? (data.Description ?? "") : "",
    position: geometry.triple(geometry.positionOf(data)),
    locked: data.Locked === true,
  };
}

function imageOf({ data }: Thing, known: boolean): ImageCell | undefined {
  const whole = (url: string): ImageCell => ({ url, columns: 1, rows: 1, index: 0 });
  const faceDown = geometry.isFaceDown(data);
  const sheet = geometry.sheetOf(data);
  if (sheet !== undefined) {
    const { FaceURL, NumWidth: columns, NumHeight: rows } = sheet;
    const index = (geometry.cardNumberOf(data) ?? 0) % 100;
    if (faceDown && known && sheet.UniqueBack) return { url: sheet.BackURL, columns, rows, index };
    if (faceDown || (!known && sheet.BackIsHidden)) return whole(sheet.BackURL);
    return { url: FaceURL, columns, rows, index: known ? index : columns * rows - 1 };
  }
  if (data.CustomImage === undefined || !known) return undefined;
  const { ImageURL, ImageSecondaryURL } = data.CustomImage;
  return whole(faceDown && ImageSecondaryURL !== "" ? ImageSecondaryURL : ImageURL);
}

function meshOf(data: ObjectData): string | undefined {
  const address = data.CustomMesh?.MeshURL;
  return address === undefined || isMissing(data, address) ? undefined : address;
}

function pictureOfThing(thing: Thing, known: boolean): ThingPicture {
  // A moving object is drawn at its destination, and the page animates the movement.
  const moving = thing.movingTo !== undefined || thing.turningTo !== undefined;
  const data = moving ? { ...thing.data, Transform: { ...thing.data.Transform } } : thing.data;
  if (thing.movingTo !== undefined) geometry.setPosition(data, thing.movingTo);
  if (thing.turningTo !== undefined) geometry.setRotation(data, thing.turningTo);
  const arrived = moving ? { ...thing, data } : thing;
  return {
    ...pieceOf(arrived, known),
    kind: data.Name,
    rotation: geometry.triple(geometry.rotationOf(data)),
    size: geometry.triple(geometry.sizeOf(data)),
    top: geometry.rounded(geometry.topOf(data)),
    tint: data.ColorDiffuse ?? { r: 1, g: 1, b: 1 },
    movable: thing.interactable && data.Locked !== true,
    moving,
    round: data.CustomImage?.CustomTile?.Type === 2,
    usesHands: data.Hands === true,
    image: imageOf(arrived, known),
    mesh: known ? meshOf(data) : undefined,
    movingTo: thing.movingTo === undefined ? undefined : geometry.triple(geometry.positionOf(data)),
    turningTo: thing.turningTo === undefined ? undefined : geometry.triple(geometry.rotationOf(data)),
    movingFrom: thing.movingTo === undefined ? undefined : geometry.triple(geometry.positionOf(thing.data)),
    highlight: thing.highlight,
    value: known && geometry.isDie(data) ? tonumber(geometry.upperFace(data)) : undefined,
    hand: data.FogColor,
  };
}

function liesAlike({ Transform: a }: ObjectData, { Transform: b }: ObjectData): boolean {
  const placed = a.posX === b.posX && a.posY === b.posY && a.posZ === b.posZ;
  const turned = a.rotX === b.rotX && a.rotY === b.rotY && a.rotZ === b.rotZ;
  return placed && turned && a.scaleX === b.scaleX && a.scaleY === b.scaleY && a.scaleZ === b.scaleZ;
}

/** Compares every field that affects the picture of an object at rest. It does not work for decks. */
function looksAlike(a: Thing, b: Thing): boolean {
  const [x, y] = [a.data, b.data];
  const named = x.GUID === y.GUID && x.Nickname === y.Nickname && x.Description === y.Description;
  const held = x.Locked === y.Locked && a.interactable === b.interactable;
  return named && held && x.ColorDiffuse === y.ColorDiffuse && a.highlight === b.highlight && liesAlike(x, y);
}

/** Pictures are cached, since few objects change between two `look` requests. */
export function shownThing(thing: Thing, known: boolean): ShownThing {
  const { shown, data } = thing;
  const rests = thing.movingTo === undefined && thing.turningTo === undefined && data.DeckIDs === undefined;
  if (rests && shown?.known === known && looksAlike(thing, shown.from)) return shown;
  thing.shown = undefined;
  const from = { ...thing, data: { ...data, Transform: { ...data.Transform } } };
  const fresh = {
    from,
    known,
    piece: frozen(pieceOf(thing, known)),
    picture: frozen(pictureOfThing(thing, known)),
  };
  if (rests) thing.shown = fresh;
  return fresh;
}
