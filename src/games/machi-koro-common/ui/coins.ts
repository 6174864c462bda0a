// Money as coins of 1, 5 and 10.
import {
  type Appearance,
  BOARD_TOP,
  type Box,
  type LobbyUi,
  lying,
  modelAppearance,
  range,
  rgb,
} from "tablewright";
import type { TownTable } from "./edition";
import { COIN } from "./models";

export type Value = 1 | 5 | 10;

const VALUES: readonly Value[] = [10, 5, 1];
const TINTS = { 1: rgb(0xd9803f), 5: rgb(0xcfd6e0), 10: rgb(0xffc61f) };
/** A larger value is a wider coin too, for those who cannot tell the metals apart. */
const WIDTHS = { 1: 1.05, 5: 1.25, 10: 1.45 };
/** The number beside the coins tells the rest. */
const TALLEST_STACK = 5;
/** On a board, a taller stack of the widest coins would hide that number. */
const MOST_TENS = 3;
/** Each coin lies this far from the one under it, so that a stack can be counted from above. */
const FAN = 0.2;

/** The key of the bank's lowest gold coin. Payments from the bank start there. */
export const BANK_KEY = "bank.10.0";

/** The key of the coin that marks a player's treasury. */
export function coinKey(place: number): string {
  return `coin.${place}`;
}

const appearances: Partial<Record<number, Appearance>> = {};

export function coinAppearance(value: Value, width = WIDTHS[value]): Appearance {
  return (appearances[100 * value + width] ??= modelAppearance(COIN, TINTS[value], width / COIN.width));
}

/** The largest coin that is worth no more than an amount. */
export function largestCoin(coins: number): Value {
  return coins >= 10 ? 10 : coins >= 5 ? 5 : 1;
}

/** Draws a stack of each value, side by side from the left of a box. */
export function drawStacks<T extends TownTable>(
  ui: LobbyUi<T>,
  key: string,
  box: Box,
  counts: Record<Value, number>,
  lift: number,
): void {
  ui.each(
    VALUES.filter((value) => counts[value] > 0),
    (value, column) => {
      const named = { name: ui.text.coins({ coins: value }), tooltip: "" };
      const height = (COIN.height * WIDTHS[value]) / COIN.width;
      const x = box.x + ((column - 1) * box.width) / 3;
      const z = box.z - box.depth / 2 + WIDTHS[value] / 2;
      for (const level of range(Math.min(TALLEST_STACK, counts[value]))) {
        const point = { x, z: z + level * FAN };
        ui.piece(
          lying(
            `${key}.${value}.${level}`,
            coinAppearance(value),
            point,
            named,
            undefined,
            lift + level * height,
          ),
        );
      }
    },
  );
}

/** Draws an amount on a board, in as few coins as it takes. */
export function drawPurse<T extends TownTable>(ui: LobbyUi<T>, key: string, box: Box, coins: number): void {
  const counts = {
    10: Math.min(MOST_TENS, Math.floor(coins / 10)),
    5: Math.floor((coins % 10) / 5),
    1: coins % 5,
  };
  drawStacks(ui, key, box, counts, BOARD_TOP);
}
