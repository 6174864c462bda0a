import type { Transform } from "../../tts/save";

/** The transform of an upright, unscaled object, for a hand-written save. */
export function at(posX: number, posY: number, posZ: number, more: Partial<Transform> = {}): Transform {
  return { posX, posY, posZ, rotX: 0, rotY: 180, rotZ: 0, scaleX: 1, scaleY: 1, scaleZ: 1, ...more };
}
