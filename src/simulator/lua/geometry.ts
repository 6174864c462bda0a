// Positions and sizes. Axes are left-handed with y up. Euler angles are in degrees, applied z, then x, then
// y.
import { DIE_FACES, DIE_SIZE } from "../../tts/dice";
import type { CardSheet, ObjectData, Xyz } from "../../tts/save";
import type { MeshBounds, Triple } from "../protocol";
import { world } from "./world";

const CARD_DEPTH = 3.1;
const CARD_THICKNESS = 0.02;
const UP: Xyz = { x: 0, y: 1, z: 0 };

export function positionOf({ Transform }: ObjectData): Xyz {
  return { x: Transform.posX, y: Transform.posY, z: Transform.posZ };
}

export function rotationOf({ Transform }: ObjectData): Xyz {
  return { x: Transform.rotX, y: Transform.rotY, z: Transform.rotZ };
}

export function scaleOf({ Transform }: ObjectData): Xyz {
  return { x: Transform.scaleX, y: Transform.scaleY, z: Transform.scaleZ };
}

export function setPosition({ Transform }: ObjectData, { x, y, z }: Xyz): void {
  [Transform.posX, Transform.posY, Transform.posZ] = [x, y, z];
}

/** TTS gives angles back between 0 and 360. */
export function setRotation({ Transform }: ObjectData, { x, y, z }: Xyz): void {
  [Transform.rotX, Transform.rotY, Transform.rotZ] = [x % 360, y % 360, z % 360];
}

export function setScale({ Transform }: ObjectData, { x, y, z }: Xyz): void {
  [Transform.scaleX, Transform.scaleY, Transform.scaleZ] = [x, y, z];
}

export function rounded(value: number): number {
  return Math.floor(value * 10000 + 0.5) / 10000;
}

export function triple({ x, y, z }: Xyz): Triple {
  return [rounded(x), rounded(y), rounded(z)];
}

function turn(a: number, b: number, degrees: number): LuaMultiReturn<[number, number]> {
  if (degrees === 0) return $multi(a, b);
  const cos = Math.cos(math.rad(degrees));
  const sin = Math.sin(math.rad(degrees));
  return $multi(a * cos - b * sin, a * sin + b * cos);
}

export function rotate(point: Xyz, angles: Xyz): Xyz {
  const [x1, y1] = turn(point.x, point.y, angles.z);
  const [y, z1] = turn(y1, point.z, angles.x);
  const [z, x] = turn(z1, x1, angles.y);
  return { x, y, z };
}

function rotateBack(point: Xyz, angles: Xyz): Xyz {
  const [z1, x1] = turn(point.z, point.x, -angles.y);
  const [y1, z] = turn(point.y, z1, -angles.x);
  const [x, y] = turn(x1, y1, -angles.z);
  return { x, y, z };
}

export function toWorld(data: ObjectData, local: Xyz): Xyz {
  const { posX, posY, posZ, scaleX, scaleY, scaleZ } = data.Transform;
  const offset = rotate({ x: local.x * scaleX, y: local.y * scaleY, z: local.z * scaleZ }, rotationOf(data));
  return { x: posX + offset.x, y: posY + offset.y, z: posZ + offset.z };
}

/** A point's offset from an object along the object's own axes, in world units. */
function offsetFrom(data: ObjectData, point: Xyz, angles: Xyz): Xyz {
  const { posX, posY, posZ } = data.Transform;
  return rotateBack({ x: point.x - posX, y: point.y - posY, z: point.z - posZ }, angles);
}

export function toLocal(data: ObjectData, point: Xyz): Xyz {
  const offset = offsetFrom(data, point, rotationOf(data));
  const scale = scaleOf(data);
  return { x: offset.x / scale.x, y: offset.y / scale.y, z: offset.z / scale.z };
}

export function isFaceDown(data: ObjectData): boolean {
  return rotate(UP, rotationOf(data)).y < 0;
}

export function isCard(data: ObjectData): boolean {
  return data.Name === "Card" || data.Name === "CardCustom";
}

export function isDeck(data: ObjectData): boolean {
  return data.Name === "Deck" || data.Name === "DeckCustom";
}

export function isDie(data: ObjectData): boolean {
  return data.Name.startsWith("Die_");
}

/** A deck shows the card at its underside when it lies face up. */
export function cardNumberOf(data: ObjectData): number | undefined {
  return data.CardID ?? data.DeckIDs?.[data.DeckIDs.length - 1];
}

export function sheetOf(data: ObjectData): CardSheet | undefined {
  return data.CustomDeck?.[`${Math.floor((cardNumberOf(data) ?? 0) / 100)}`];
}

function thicknessOf(tile: ObjectData): number {
  return tile.CustomImage?.CustomTile?.Thickness ?? 0.1;
}

function meshOf({ CustomMesh }: ObjectData): MeshBounds | undefined {
  return CustomMesh === undefined ? undefined : world.meshes[CustomMesh.MeshURL];
}

/** What TTS shows for a mesh that does not load is unconfirmed. Here it is a unit cube. */
function unscaledSize(data: ObjectData): Xyz {
  const mesh = meshOf(data);
  if (mesh !== undefined) {
    const { min, max } = mesh;
    return { x: max[0] - min[0], y: max[1] - min[1], z: max[2] - min[2] };
  }
  if (isCard(data) || isDeck(data)) {
    const sheet = sheetOf(data);
    const whole = world.aspects[sheet?.FaceURL ?? ""];
    const aspect =
      sheet === undefined || whole === undefined ? 5 / 7 : (whole * sheet.NumHeight) / sheet.NumWidth;
    return { x: CARD_DEPTH * aspect, y: CARD_THICKNESS * (data.DeckIDs?.length ?? 1), z: CARD_DEPTH };
  }
  if (data.Name === "Custom_Tile") {
    const tile = data.CustomImage?.CustomTile;
    const aspect = tile?.Stretch === true ? (world.aspects[data.CustomImage?.ImageURL ?? ""] ?? 1) : 1;
    // A portrait tile's size in TTS is unconfirmed, so this uses the larger of the two possible sizes.
    return { x: 2 * Math.max(aspect, 1), y: thicknessOf(data), z: 2 / Math.min(aspect, 1) };
  }
  if (isDie(data)) return { x: DIE_SIZE, y: DIE_SIZE, z: DIE_SIZE };
  if (data.Name === "BlockRectangle") return { x: 1, y: 1, z: 2 };
  if (data.Name === "Bag" || data.Name === "Infinite_Bag") return { x: 4, y: 3, z: 4 };
  if (data.Name === "Custom_Token") return { x: 3.7, y: 0.1, z: 3.7 };
  return data.Name === "Custom_Board" ? { x: 16, y: 1.18, z: 16 } : { x: 1, y: 1, z: 1 };
}

export function sizeOf(data: ObjectData): Xyz {
  const size = unscaledSize(data);
  const scale = scaleOf(data);
  return { x: size.x * scale.x, y: size.y * scale.y, z: size.z * scale.z };
}

/** A tile's origin is on its underside, a model's where its mesh has it, and any other in the middle. */
export function topOf(data: ObjectData): number {
  const { posY, scaleY } = data.Transform;
  const mesh = meshOf(data);
  if (mesh !== undefined) return posY + mesh.max[1] * scaleY;
  if (data.Name === "Custom_Tile") return posY + thicknessOf(data) * scaleY;
  return posY + (data.Name === "BlockSquare" ? 1 : unscaledSize(data).y) * scaleY * 0.5;
}

/** Whether a point is inside an object's outline, seen from above. */
export function isOver(data: ObjectData, point: Xyz): boolean {
  const size = sizeOf(data);
  const offset = offsetFrom(data, point, { x: 0, y: data.Transform.rotY, z: 0 });
  return Math.abs(offset.x) <= size.x / 2 && Math.abs(offset.z) <= size.z / 2;
}

export function rotationValuesOf(data: ObjectData): NonNullable<ObjectData["RotationValues"]> {
  if (data.RotationValues !== undefined) return data.RotationValues;
  return data.Name === "Die_6"
    ? DIE_FACES.map((Rotation, index) => ({ Value: `${index + 1}`, Rotation }))
    : [];
}

/** The value of the face that is nearest to up. */
export function upperFace(data: ObjectData): string | number | undefined {
  let value: string | number | undefined;
  let highest = -2;
  for (const { Value, Rotation } of rotationValuesOf(data)) {
    const height = rotate(rotateBack(UP, Rotation), rotationOf(data)).y;
    if (height > highest) [value, highest] = [Value, height];
  }
  return value;
}
