// The view that a table is laid out for: from the −z side, where everything reads upright.
import type { CameraState, Xyz } from "../../tts/save";

const PITCH = 72;
/** A table that is wider than this many times its depth needs the camera further away. */
const WIDEST = 1.67;

export interface View {
  position: Xyz;
  pitch: number;
  yaw: number;
  distance: number;
}

interface Size {
  width: number;
  depth: number;
}

/** The camera is far enough away to show the whole table, with its far edge under the status bar. */
export function openingView({ width, depth }: Size): View {
  const distance = 1.15 * Math.max(depth, width / WIDEST);
  return { position: { x: 0, y: 1, z: 0 }, pitch: PITCH, yaw: 0, distance };
}

/** The same view as a save holds it. */
export function savedCamera(size: Size): CameraState {
  const { position, pitch, yaw, distance } = openingView(size);
  const angle = (pitch * Math.PI) / 180;
  const { x, y, z } = position;
  return {
    Position: position,
    Rotation: { x: pitch, y: yaw, z: 0 },
    Distance: distance,
    Zoomed: false,
    AbsolutePosition: { x, y: y + distance * Math.sin(angle), z: z - distance * Math.cos(angle) },
  };
}
