// Distances and crossings on the board's canvas.
import { at } from "tablewright";
import type { Outline, Spot } from "./types";

export type Segment = readonly [Spot, Spot];

export function distance(a: Spot, b: Spot): number {
  const [right, down] = [a.x - b.x, a.y - b.y];
  return Math.sqrt(right * right + down * down);
}

export function edgesOf(outline: Outline): Segment[] {
  const corners = outline.map(([x, y]) => ({ x, y }));
  return corners.map((corner, index) => [corner, at(corners, (index + 1) % corners.length)]);
}

export function along([from, to]: Segment, share: number): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distanceTo(segment: Segment, spot: Spot): number {
  const [from, to] = segment;
  const right = to.x - from.x;
  const down = to.y - from.y;
  const square = right * right + down * down;
  const reach = square === 0 ? 0 : ((spot.x - from.x) * right + (spot.y - from.y) * down) / square;
  return distance(along(segment, Math.min(1, Math.max(0, reach))), spot);
}

export function distanceToAny(segments: readonly Segment[], spot: Spot): number {
  return segments.reduce((nearest, segment) => Math.min(nearest, distanceTo(segment, spot)), Infinity);
}

function sideOf([from, to]: Segment, { x, y }: Spot): number {
  return Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
}

/** Segments that only meet at an end do not cross. */
export function cross(a: Segment, b: Segment): boolean {
  return sideOf(a, b[0]) * sideOf(a, b[1]) < 0 && sideOf(b, a[0]) * sideOf(b, a[1]) < 0;
}

export function encloses(edges: readonly Segment[], { x, y }: Spot): boolean {
  const toTheRight = edges.filter(
    ([from, to]) =>
      from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y),
  );
  return toTheRight.length % 2 === 1;
}

/** How far a spot lies inside an outline. It is negative outside. */
export function depthIn(edges: readonly Segment[], spot: Spot): number {
  return distanceToAny(edges, spot) * (encloses(edges, spot) ? 1 : -1);
}
