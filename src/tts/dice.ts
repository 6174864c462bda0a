import type { Xyz } from "./save";

/** The rotation at which a `Die_6` shows 1, 2 and so on. Any turn about y shows the same face. */
export const DIE_FACES: readonly Xyz[] = [
  { x: -90, y: 0, z: 0 },
  { x: 0, y: 0, z: 0 },
  { x: 0, y: 0, z: -90 },
  { x: 0, y: 0, z: 90 },
  { x: 0, y: 0, z: -180 },
  { x: 90, y: 0, z: 0 },
];

/** The edge of a `Die_6` at scale 1. */
export const DIE_SIZE = 0.66;
