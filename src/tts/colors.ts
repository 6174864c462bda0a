import type { Rgba } from "./save";

// prettier-ignore
export const SEAT_COLORS = [
  "White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink",
] as const;

/** Black is the game master, and Grey a spectator. */
export const PLAYER_COLORS: readonly PlayerColor[] = (SEAT_COLORS as readonly PlayerColor[]).concat([
  "Black",
  "Grey",
]);

export type PlayerColor = (typeof SEAT_COLORS)[number] | "Black" | "Grey";

export const PLAYER_TINTS: Record<PlayerColor, Rgba> = {
  White: { r: 1, g: 1, b: 1 },
  Brown: { r: 0.443, g: 0.231, b: 0.09 },
  Red: { r: 0.856, g: 0.1, b: 0.094 },
  Orange: { r: 0.956, g: 0.392, b: 0.113 },
  Yellow: { r: 0.905, g: 0.898, b: 0.172 },
  Green: { r: 0.192, g: 0.701, b: 0.168 },
  Teal: { r: 0.129, g: 0.694, b: 0.607 },
  Blue: { r: 0.118, g: 0.53, b: 1 },
  Purple: { r: 0.627, g: 0.125, b: 0.941 },
  Pink: { r: 0.96, g: 0.439, b: 0.807 },
  Black: { r: 0.25, g: 0.25, b: 0.25 },
  Grey: { r: 0.5, g: 0.5, b: 0.5 },
};

export function isPlayerColor(value: unknown): value is PlayerColor {
  return PLAYER_COLORS.includes(value as PlayerColor);
}
