import type { Transform } from "../../tts/save";

/** An upright object of natural size, for a save made by hand. */
export function at(posX: number, posY: number, posZ: number, more: Partial<Transform> = {}): Transform {
  return { posX, posY, posZ, rotX: 0, rotY: 180, rotZ: 0, scaleX: 1, scaleY: 1, scaleZ: 1, ...more };
}
