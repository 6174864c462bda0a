// What each colour can see of an object.
import { isFaceDown, isOver, positionOf, sizeOf } from "./geometry";
import type { Thing } from "./world";

/** The colour whose hand holds a thing. */
export function handOf(thing: Thing, zones: readonly Thing[]): string | undefined {
  if (thing.data.Hands !== true) return undefined;
  const point = positionOf(thing.data);
  const holds = ({ data }: Thing): boolean =>
    isOver(data, point) && Math.abs(point.y - data.Transform.posY) <= sizeOf(data).y / 2;
  return zones.find((zone) => holds(zone))?.data.FogColor;
}

/** Whether a colour sees a thing's face, name and description. */
export function showsFace(thing: Thing, color: string, zones: readonly Thing[]): boolean {
  if (thing.hiddenFrom.includes(color)) return false;
  const hand = handOf(thing, zones);
  if (hand !== undefined && hand !== color && color !== "Black") return false;
  return !(thing.data.HideWhenFaceDown === true && isFaceDown(thing.data));
}
