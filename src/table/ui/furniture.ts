// The table itself: a cloth inside a wooden rim.
import type { Seating } from "../table-game";
import type { Appearance, Box, Piece } from "./pieces";
import { rgb, scenery, slab } from "./widgets";

const CLOTH_HEIGHT = 1;
export const RIM_WIDTH = 1.3;
/** The rim stands this far above the cloth. */
const RIM_RISE = 0.3;
const RIM_HEIGHT = 1.8;
/** The long and the short sides differ a little, as planks do. */
const LONG_WOOD = rgb(0x8a5a33);
const SHORT_WOOD = rgb(0x7d4f2b);

export function furnitureOf({ size, felt }: Pick<Seating, "size" | "felt">): Piece[] {
  const { width, depth } = size;
  const cloth: Appearance = { id: "slab", form: "block", width, depth, height: CLOTH_HEIGHT, tint: felt };
  const pieces = [scenery("slab", cloth, { x: 0, z: 0 }, -CLOTH_HEIGHT)];
  for (const side of [-1, 1]) {
    const long: Box = {
      x: 0,
      z: (side * (depth + RIM_WIDTH)) / 2,
      width: width + 2 * RIM_WIDTH,
      depth: RIM_WIDTH,
    };
    const short: Box = { x: (side * (width + RIM_WIDTH)) / 2, z: 0, width: RIM_WIDTH, depth };
    pieces.push(
      slab(`rim.long${side + 1}`, long, RIM_HEIGHT, LONG_WOOD, RIM_RISE - RIM_HEIGHT),
      slab(`rim.short${side + 1}`, short, RIM_HEIGHT, SHORT_WOOD, RIM_RISE - RIM_HEIGHT),
    );
  }
  return pieces;
}
