// The lens of a small screen, which shows the part of the table that matters now.
import { fittedLens, type Frame, type Lens, pixelOf } from "../../../simulator/client/projection";
import type { Triple, View } from "../../../simulator/protocol";
import { cornersOf } from "./forms";

/** This much of the table, each way, shows round a point of interest. */
const SURROUNDINGS = 20;

/** Picks the middle of a window along one axis: the one that holds the most points, and stays on the table. */
function middleAlong(points: readonly number[], table: readonly number[], size: number): number {
  const reach = 0.85 * size;
  const groups = points.map((first) => points.filter((other) => other >= first && other <= first + reach));
  const largest = groups.sort((a, b) => b.length - a.length)[0] ?? table;
  const middle = (Math.min(...largest) + Math.max(...largest)) / 2;
  return Math.max(Math.min(...table) + size / 2, Math.min(Math.max(...table) - size / 2, middle));
}

export function focusedLens(
  view: View,
  table: readonly Triple[],
  points: readonly Triple[],
  room: Frame,
): Lens {
  const seen = (some: readonly Triple[], focal: number, axis: "x" | "y"): number[] =>
    some.map((point) => pixelOf(view, { centre: { x: 0, y: 0 }, focal }, point)[axis]);
  const span = (axis: "x" | "y"): number =>
    Math.max(...seen(table, 1, axis)) - Math.min(...seen(table, 1, axis));
  const surroundings = points.flatMap((point) => cornersOf(point, SURROUNDINGS, SURROUNDINGS, 0));
  const near = points.length === 0 ? 0 : fittedLens(view, surroundings, room).focal;
  const focal = Math.max(near, room.width / span("x"), room.height / span("y"));
  const offset = (axis: "x" | "y", size: number): number =>
    size / 2 - middleAlong(seen(points, focal, axis), seen(table, focal, axis), size);
  return {
    focal,
    centre: { x: room.left + offset("x", room.width), y: room.top + offset("y", room.height) },
  };
}
