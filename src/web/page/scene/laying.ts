// Lays elements on the table, as the camera sees it.
import type { Triple } from "../../../simulator/protocol";
import type { Camera } from "./camera";

/** An element's own pixels in one world unit. */
export const UNIT = 40;
/** A browser blurs what it draws in perspective, so an element is only skewed if it is then off by less. */
const PIXELS_OFF = 0.8;

/** The order of the layers. Within each, the higher element covers the lower. */
export const LAYERS = { underSolids: 0, overSolids: 2_000_000, held: 4_000_000 };

export interface Patch {
  middle: Triple;
  width: number;
  depth: number;
  /** At 180 it reads upright from the −z side. */
  yaw: number;
}

function matrixOf(camera: Camera, { middle, width, depth, yaw }: Patch): string {
  const [x, y, z] = middle;
  const [sin, cos] = [Math.sin((yaw * Math.PI) / 180) / UNIT, Math.cos((yaw * Math.PI) / 180) / UNIT];
  const origin = camera.homogeneous(middle);
  const stepTo = (point: Triple): Triple => {
    const [right, down, away] = camera.homogeneous(point);
    return [(right - origin[0]) / origin[2], (down - origin[1]) / origin[2], (away - origin[2]) / origin[2]];
  };
  const [u, v] = [stepTo([x - cos, y, z + sin]), stepTo([x + sin, y, z + cos])];
  const [left, top] = [origin[0] / origin[2], origin[1] / origin[2]];
  const reach = (Math.max(width, depth) * camera.lens.focal) / origin[2] / 2;
  const taper = ((Math.abs(u[2]) * width + Math.abs(v[2]) * depth) * UNIT) / 2;
  if (reach * taper > PIXELS_OFF)
    return `matrix3d(${[u[0], u[1], 0, u[2], v[0], v[1], 0, v[2], 0, 0, 1, 0, left, top, 0, 1].join()})`;
  const skew = [u, v].flatMap(([right, down, away]) => [right - left * away, down - top * away]);
  return `matrix(${[...skew, left, top].join()})`;
}

export function lay({ style }: HTMLElement, camera: Camera, patch: Patch): void {
  style.width = `${patch.width * UNIT}px`;
  style.height = `${patch.depth * UNIT}px`;
  style.transform = `${matrixOf(camera, patch)} translate(-50%, -50%)`;
}

/** Seen from above, a level face covers every lower one, so its height alone gives its order. */
export function stack({ style }: HTMLElement, layer: keyof typeof LAYERS, height: number): void {
  style.zIndex = `${LAYERS[layer] + Math.min(999_999, Math.round(height * 1000))}`;
}
