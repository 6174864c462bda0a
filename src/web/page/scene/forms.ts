// What kind of thing an object is to the page, and the room that it takes.
import type { ThingPicture, Triple } from "../../../simulator/protocol";

export type Form = "card" | "tile" | "block" | "die" | "model" | "hand";

export function formOf({ kind }: ThingPicture): Form {
  if (kind === "Custom_Model") return "model";
  if (/^(Card|Deck)/.test(kind)) return "card";
  if (kind.startsWith("Die_")) return "die";
  if (kind.endsWith("Trigger")) return "hand";
  return kind.startsWith("Block") ? "block" : "tile";
}

/** The height of a thing's upper face while its origin is at this point. */
export function topAt({ top, position }: ThingPicture, [, y]: Triple): number {
  return top + y - position[1];
}

/** Whether a point is inside the outline of a thing that has stopped, seen from above. */
export function isOver(thing: ThingPicture, [x, , z]: Triple): boolean {
  const [east, north] = [x - thing.position[0], z - thing.position[2]];
  const yaw = (thing.rotation[1] * Math.PI) / 180;
  const across = east * Math.cos(yaw) - north * Math.sin(yaw);
  const along = east * Math.sin(yaw) + north * Math.cos(yaw);
  return Math.abs(across) <= thing.size[0] / 2 && Math.abs(along) <= thing.size[2] / 2;
}

export function isInHand(thing: ThingPicture, zone: ThingPicture): boolean {
  return thing.usesHands && isOver(zone, thing.position);
}

/** The corners of a level rectangle. */
export function cornersOf([x, y, z]: Triple, width: number, depth: number, yaw: number): Triple[] {
  const [sin, cos] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
  return [-width / 2, width / 2].flatMap((across) =>
    [-depth / 2, depth / 2].map((along): Triple => [
      x + across * cos + along * sin,
      y,
      z - across * sin + along * cos,
    ]),
  );
}

/** The cloth is the largest block, if most things lie on it. A save from elsewhere may have none. */
export function clothOf(things: readonly ThingPicture[]): ThingPicture | undefined {
  const areaOf = ({ size }: ThingPicture): number => size[0] * size[2];
  const [largest] = things.filter((thing) => formOf(thing) === "block").sort((a, b) => areaOf(b) - areaOf(a));
  const pieces = things.filter((thing) => !["block", "hand"].includes(formOf(thing)) && !thing.usesHands);
  if (largest === undefined) return undefined;
  const lying = pieces.filter(({ position }) => isOver(largest, position));
  return 2 * lying.length >= pieces.length ? largest : undefined;
}

export function isBuried(thing: ThingPicture, cloth: ThingPicture | undefined): boolean {
  if (cloth === undefined || thing.movingTo !== undefined) return false;
  return thing.top < cloth.top && isOver(cloth, thing.position);
}
