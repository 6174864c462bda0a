// Lays elements on the table, as the camera sees it.
import type { Pixel } from "../../../simulator/client/projection";
import type { Triple } from "../../../simulator/protocol";
import type { Camera } from "./camera";

/** An element's own pixels in one world unit. */
export const UNIT = 40;
/** A browser blurs what it draws in perspective, so an element is only skewed if it is then off by less. */
const PIXELS_OFF = 1.2;

/** The order of the layers. Within each, the higher element covers the lower. */
const LAYERS = { underSolids: 0, overSolids: 2_000_000, held: 4_000_000 };

export interface Patch {
  middle: Triple;
  width: number;
  depth: number;
  /** At 180 it reads upright from the −z side. */
  yaw: number;
}

/** A browser shrinks a picture in perspective well only from about this many times its size on the screen. */
const OVERSAMPLING = 1.7;
const FINEST_UNIT = 200;

/** Where a patch's middle shows, and how homogeneous coordinates change for a world unit right and down it. */
function projected(camera: Camera, { middle, yaw }: Patch): { at: Pixel; steps: [Triple, Triple] } {
  const [x, y, z] = middle;
  const [sin, cos] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
  const origin = camera.homogeneous(middle);
  const stepTo = (point: Triple): Triple => {
    const [right, down, away] = camera.homogeneous(point);
    return [(right - origin[0]) / origin[2], (down - origin[1]) / origin[2], (away - origin[2]) / origin[2]];
  };
  return {
    at: { x: origin[0] / origin[2], y: origin[1] / origin[2] },
    steps: [stepTo([x - cos, y, z + sin]), stepTo([x + sin, y, z + cos])],
  };
}

/** It sets `--px`, which the styles use for one fortieth of a world unit. */
export function lay({ style }: HTMLElement, camera: Camera, patch: Patch): void {
  const { width, depth, middle } = patch;
  const { at, steps } = projected(camera, patch);
  const scale = camera.lens.focal / camera.homogeneous(middle)[2];
  const taper = (Math.abs(steps[0][2]) * width + Math.abs(steps[1][2]) * depth) / 2;
  const tapers = ((Math.max(width, depth) * scale) / 2) * taper > PIXELS_OFF;
  // The unit changes in steps, so that a piece on its way is not painted again in every frame.
  const fine = 2 ** (Math.round(4 * Math.log2(OVERSAMPLING * scale * devicePixelRatio)) / 4);
  const unit = tapers ? Math.min(FINEST_UNIT, fine) : UNIT;
  const columns = steps.map(([right, down, away]) =>
    (tapers ? [right, down, 0, away] : [right - at.x * away, down - at.y * away]).map((part) => part / unit),
  );
  const matrix = tapers
    ? `matrix3d(${[...columns, 0, 0, 1, 0, at.x, at.y, 0, 1].join()})`
    : `matrix(${[...columns, at.x, at.y].join()})`;
  style.width = `${width * unit}px`;
  style.height = `${depth * unit}px`;
  style.transform = `${matrix} translate(-50%, -50%)`;
  style.setProperty("--px", `${unit / UNIT}px`);
}

/** Seen from above, a level face covers every lower one, so its height alone gives its order. */
export function stack({ style }: HTMLElement, layer: keyof typeof LAYERS, height: number): void {
  style.zIndex = `${LAYERS[layer] + Math.min(999_999, Math.round(height * 1000))}`;
}
