// The borders that say something about a piece, and the light that a hint puts under one.
import type { PlayerColor } from "../../tts/colors";
import type { Appearance, Box, Piece } from "./pieces";
import { rgb } from "./widgets";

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
const HINT_MARGIN = 0.3;
const HINT_HEIGHT = 0.03;

export function hintLight({ spot, color }: LitHint): Piece {
  const [width, depth] = [spot.width + 2 * HINT_MARGIN, spot.depth + 2 * HINT_MARGIN];
  const id = `light-${Math.floor(width * 100)}-${Math.floor(depth * 100)}`;
  const appearance: Appearance = { id, form: "block", width, depth, height: HINT_HEIGHT, tint: HINT_COLOR };
  const { x, z, lift } = spot;
  return {
    key: `hint.${color}`,
    appearance,
    x,
    z,
    lift,
    name: "",
    tooltip: "",
    grip: "scenery",
    border: HINT_COLOR,
    seenBy: color,
  };
}
