// Where a point of the table shows on a screen. The browser table and the layout tests share this.
import type { Triple, View } from "../protocol";

/** TTS's field of view, from the top of the screen to its bottom. */
const FIELD_OF_VIEW = 60;

export interface Pixel {
  x: number;
  y: number;
}

export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A point straight ahead of the camera shows at `centre`, and one 45° off shows `focal` pixels from it. */
export interface Lens {
  centre: Pixel;
  focal: number;
}

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Returns how far a point is to the camera's right, above its line of sight, and in front of it. */
export function seenFrom({ position, pitch, yaw, distance }: View, [x, y, z]: Triple): Triple {
  const [east, up, north] = [x - position[0], y - position[1], z - position[2]];
  const right = east * Math.cos(radians(yaw)) - north * Math.sin(radians(yaw));
  const ahead = east * Math.sin(radians(yaw)) + north * Math.cos(radians(yaw));
  const [sin, cos] = [Math.sin(radians(pitch)), Math.cos(radians(pitch))];
  return [right, ahead * sin + up * cos, distance + ahead * cos - up * sin];
}

export function pixelOf(view: View, { centre, focal }: Lens, point: Triple): Pixel {
  const [right, up, depth] = seenFrom(view, point);
  return { x: centre.x + (focal * right) / depth, y: centre.y - (focal * up) / depth };
}

export function ttsLens(width: number, height: number): Lens {
  return {
    centre: { x: width / 2, y: height / 2 },
    focal: height / 2 / Math.tan(radians(FIELD_OF_VIEW / 2)),
  };
}

/** Returns the lens through which these points just fill a frame. The camera stays where it is. */
export function fittedLens(view: View, points: readonly Triple[], frame: Frame): Lens {
  const seen = points.map((point) => pixelOf(view, { centre: { x: 0, y: 0 }, focal: 1 }, point));
  const [xs, ys] = [seen.map(({ x }) => x), seen.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const focal = Math.min(frame.width / (right - left), frame.height / (bottom - top));
  const centre = {
    x: frame.left + (frame.width - focal * (left + right)) / 2,
    y: frame.top + (frame.height - focal * (top + bottom)) / 2,
  };
  return { centre, focal };
}

/** The page shows this much beyond the edge of the cloth. */
const MARGIN = 0.4;

/** The corners of what the page fits into its window, for a cloth of this middle and size. */
export function cornersAround([x, y, z]: Triple, width: number, depth: number): Triple[] {
  return [-1, 1].flatMap((across) =>
    [-1, 1].map((along): Triple => [x + across * (width / 2 + MARGIN), y, z + along * (depth / 2 + MARGIN)]),
  );
}

/** What the page leaves for the table in a window of 1366 by 768, under its header and the status. */
export const LAPTOP_FRAME: Frame = { left: 0, top: 76, width: 1366, height: 692 };
