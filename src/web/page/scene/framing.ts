// What the opening view looks from, and what it must hold.
import { z } from "zod";
import { cornersAround } from "../../../simulator/client/projection";
import type { ThingPicture, Triple, View } from "../../../simulator/protocol";
import type { Save } from "../../../tts/save";
import { cornersOf, formOf, isInHand } from "./forms";

const USUAL_PITCH = 72;
/** Without a saved view, the camera stands this many times as far away as the table reaches. */
const USUAL_DISTANCE = 1.6;

const xyz = z.object({ x: z.number(), y: z.number(), z: z.number() });
const cameraState = z.object({ Position: xyz, Rotation: xyz, Distance: z.number().positive() });

/** A save from elsewhere may have no view, or a damaged one. */
export function savedView({ CameraStates }: Save): View | undefined {
  const { data } = cameraState.safeParse(CameraStates?.[0]);
  if (data === undefined) return undefined;
  const { Position: at, Rotation, Distance } = data;
  return { position: [at.x, at.y, at.z], pitch: Rotation.x, yaw: Rotation.y, distance: Distance };
}

/** How far the farthest of these points is from a middle. */
export function reachOf(points: readonly Triple[], middle: Triple): number {
  return Math.max(1, ...points.map((point) => Math.hypot(point[0] - middle[0], point[2] - middle[2])));
}

export function viewOver(points: readonly Triple[]): View {
  const middle = (axis: 0 | 2): number => {
    const values = points.map((point) => point[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  const position: Triple = [middle(0), 1, middle(2)];
  return { position, pitch: USUAL_PITCH, yaw: 0, distance: USUAL_DISTANCE * reachOf(points, position) };
}

/** A hand zone shows, and takes room in the opening view, only while it holds cards. */
export function holdsCards(zone: ThingPicture, things: readonly ThingPicture[]): boolean {
  return things.some((thing) => isInHand(thing, zone));
}

/** The points that the opening view fits into the window. */
export function framedPoints(things: readonly ThingPicture[], cloth: ThingPicture | undefined): Triple[] {
  const outlines = things
    .filter((thing) => formOf(thing) === "hand" || cloth === undefined)
    .flatMap((thing) => cornersOf(thing.position, thing.size[0], thing.size[2], thing.rotation[1]));
  if (cloth === undefined) return outlines;
  const { position, top, size } = cloth;
  return [...cornersAround([position[0], top, position[2]], size[0], size[2]), ...outlines];
}
