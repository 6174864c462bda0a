// Counting cubes, and paying with them.
import { type Colour, COLOURS, type Cubes } from "../data/types";

type Heap = Record<Colour, number>;

export const NO_CUBES: Cubes = { red: 0, blue: 0, green: 0, black: 0, gray: 0, violet: 0 };

export function copyOf({ red, blue, green, black, gray, violet }: Cubes): Heap {
  return { red, blue, green, black, gray, violet };
}

export function countOf(cubes: Cubes): number {
  return cubes.red + cubes.blue + cubes.green + cubes.black + cubes.gray + cubes.violet;
}

/** Adds `each` cubes for every entry of the list. */
export function plus(cubes: Cubes, colours: readonly Colour[], each = 1): Cubes {
  if (colours.length === 0) return cubes;
  const heap = copyOf(cubes);
  for (const colour of colours) heap[colour] += each;
  return heap;
}

export function minus(cubes: Cubes, colours: readonly Colour[]): Cubes {
  return plus(cubes, colours, -1);
}

/** Lists one colour for each cube, in the order of `COLOURS`. */
export function listed(cubes: Cubes): Colour[] {
  const colours: Colour[] = [];
  for (const colour of COLOURS) for (let left = cubes[colour]; left > 0; left--) colours.push(colour);
  return colours;
}

export function sorted(colours: readonly Colour[]): Colour[] {
  return listed(plus(NO_CUBES, colours));
}

/** How many cubes of a cost are not there. */
export function shortfall(cost: Cubes, held: Cubes): number {
  let missing = 0;
  for (const colour of COLOURS) if (cost[colour] > held[colour]) missing += cost[colour] - held[colour];
  return missing;
}

/** A price is `count` cubes in all. `least` and `most` limit how many may be of each colour. */
export interface Price {
  count: number;
  least: Cubes;
  most: Cubes | undefined;
}

export function anyCubes(count: number): Price {
  return { count, least: NO_CUBES, most: undefined };
}

/** How many more cubes the supply needs for a price. */
export function lacking({ count, least, most }: Price, supply: Cubes): number {
  const usable = most === undefined ? countOf(supply) : countOf(most) - shortfall(most, supply);
  return Math.max(count - usable, least === NO_CUBES ? 0 : shortfall(least, supply));
}

export function pays({ count, least, most }: Price, supply: Cubes, pay: readonly Colour[]): boolean {
  const paid = plus(NO_CUBES, pay);
  const isWithin = most === undefined || shortfall(paid, most) === 0;
  return pay.length === count && isWithin && shortfall(least, paid) + shortfall(paid, supply) === 0;
}

/** A payment that has been begun. */
export interface Paying {
  paid: Heap;
  /** The cubes that could still be added to the payment. */
  spare: Heap;
  left: number;
}

export function paying({ count, least, most }: Price, supply: Cubes, picked: readonly Colour[]): Paying {
  const paid = copyOf(plus(NO_CUBES, picked));
  const spare = copyOf(supply);
  for (const colour of COLOURS) {
    if (paid[colour] < least[colour]) paid[colour] = least[colour];
    if (most !== undefined && most[colour] < spare[colour]) spare[colour] = most[colour];
    spare[colour] = spare[colour] > paid[colour] ? spare[colour] - paid[colour] : 0;
  }
  return { paid, spare, left: Math.max(0, count - countOf(paid)) };
}

/** Whether the payment can be finished in more than one way. */
export function hasChoice({ spare, left }: Paying): boolean {
  return left > 0 && countOf(spare) > left && COLOURS.filter((colour) => spare[colour] > 0).length > 1;
}

/** Finishes a payment with the colours that most exceed `wanted`. It stops early if the supply runs out. */
export function finished({ paid, spare, left }: Paying, wanted: Cubes): Colour[] {
  for (let cube = 0; cube < left; cube++) {
    let chosen: Colour | undefined;
    let most = -Infinity;
    for (const colour of COLOURS) {
      if (spare[colour] > 0 && spare[colour] - wanted[colour] > most) {
        chosen = colour;
        most = spare[colour] - wanted[colour];
      }
    }
    if (chosen === undefined) break;
    paid[chosen] += 1;
    spare[chosen] -= 1;
  }
  return listed(paid);
}
