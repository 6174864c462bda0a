// What the canvas draws of each thing: all of a model or a die, and the sides of anything else.
import { type BufferGeometry, Color, Matrix4, SRGBColorSpace, Vector3 } from "three";
import type { ThingPicture } from "../../../simulator/protocol";
import type { Part } from "./batches";
import { formOf, topAt } from "./forms";
import { type Look, TO_LAMP } from "./looks";
import { type Pose, turnOf } from "./motion";
import { pipColorOn, SHAPES } from "./shapes";

const CARD_EDGE = new Color(0xe8e0cf);
/** A card is drawn at least this thick, or its edge would be too thin to see. */
const THINNEST = 0.06;
/** Anything thinner has its element's shadow alone. */
const CASTS_FROM = 0.16;
/** A shadow lies this far above what it falls on, so that the two do not flicker. */
const SHADOW_LIFT = 0.012;

export interface Placed {
  thing: ThingPicture;
  pose: Pose;
  /** The shape of a thing that the canvas draws whole. */
  shape: BufferGeometry | undefined;
  /** The height of the level face that it stands on, or above. */
  ground: number | undefined;
}

/** Presses a shape onto a level plane, along the lamp's rays. */
function flattened(height: number): Matrix4 {
  const [x, z] = [TO_LAMP.x / TO_LAMP.y, TO_LAMP.z / TO_LAMP.y];
  // prettier-ignore
  return new Matrix4().set(
    1, -x, 0, x * height,
    0, 0, 0, height + SHADOW_LIFT,
    0, -z, 1, z * height,
    0, 0, 0, 1,
  );
}

export function partsOf({ thing, pose, shape, ground }: Placed, look: Look): Part[] {
  const { tint, size, round } = thing;
  const form = formOf(thing);
  if (form === "hand" || (shape === undefined && (tint.a ?? 1) < 1)) return [];
  const [x, y, z] = pose.position;
  const color = form === "card" ? CARD_EDGE : new Color().setRGB(tint.r, tint.g, tint.b, SRGBColorSpace);
  const shadowOf = (geometry: BufferGeometry, matrix: Matrix4): Part[] =>
    look.flatShadow === undefined || ground === undefined
      ? []
      : [{ geometry, material: look.flatShadow, matrix: flattened(ground).multiply(matrix) }];

  if (shape !== undefined) {
    const matrix = new Matrix4().compose(new Vector3(x, y, -z), pose.turn, new Vector3(...size));
    const whole = { geometry: shape, material: look.solid, matrix, color, castsShadow: true };
    const pips =
      form === "die"
        ? [{ geometry: SHAPES.pips, material: look.solid, matrix, color: new Color(pipColorOn(tint)) }]
        : [];
    return [whole, ...pips, ...shadowOf(shape, matrix)];
  }
  const height = Math.max(size[1], THINNEST);
  const matrix = new Matrix4().compose(
    new Vector3(x, topAt(thing, pose.position) - height / 2, -z),
    turnOf([0, pose.yaw, 0]),
    new Vector3(size[0], height, size[2]),
  );
  const { top, sides, whole } = round ? SHAPES.round : SHAPES.square;
  const castsShadow = height >= CASTS_FROM;
  return [
    { geometry: top, material: look.window, matrix },
    { geometry: sides, material: look.solid, matrix, color, castsShadow },
    ...(castsShadow ? shadowOf(whole, matrix) : []),
  ];
}
