// The borders that say something about a piece, and the light that a hint puts under one.
import type { PlayerColor } from "../../tts/colors";
import type { Box, Piece } from "./pieces";
import { rgb, slab } from "./widgets";

/** Each border means the same on every table. */
export const LIGHT = {
  /** It can be clicked now. */
  usable: rgb(0xffe600),
  /** It has just paid or scored. */
  paid: rgb(0x3df07a),
  /** It has changed since the last turn of the player who is to move. */
  changed: rgb(0x6fe7ff),
};

/** What a hint means: a button or a piece, and the height of what that lies on. */
export interface Spot extends Box {
  lift: number;
}

/** A hint that is lit for one person. It goes out when their seat has something new to decide. */
export interface LitHint {
  spot: Spot;
  color: PlayerColor;
  steamId: string;
  seat: number;
  decision: number | undefined;
}

const HINT_COLOR = rgb(0xff3df0);
const HINT_MARGIN = 0.25;
const HINT_HEIGHT = 0.03;

/** It is a frame of four bars, since a whole block would hide what is printed on the board there. */
export function hintLight({ spot, color }: LitHint): Piece[] {
  const { x, z, width, depth, lift } = spot;
  const bars: Box[] = [-1, 1].flatMap((side) => [
    { x, z: z + (side * (depth + HINT_MARGIN)) / 2, width: width + 2 * HINT_MARGIN, depth: HINT_MARGIN },
    { x: x + (side * (width + HINT_MARGIN)) / 2, z, width: HINT_MARGIN, depth },
  ]);
  return bars.map((bar, index) => ({
    ...slab(`hint.${color}.${index}`, bar, HINT_HEIGHT, HINT_COLOR, lift),
    border: HINT_COLOR,
    seenBy: color,
  }));
}
