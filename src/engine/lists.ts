import { bug } from "./bug";
import { spend } from "./work-budget";

/** Returns the item at an index that must exist. A missing item is a bug in the code, never bad input. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) return bug(`no item at index ${index}`);
  return item;
}

/** 0 to `count - 1`. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < count; index++) numbers[index] = index;
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const value of numbers) total += value;
  return total;
}

/** Returns the smallest number. The list must not be empty. */
export function least(numbers: readonly number[]): number {
  let found = at(numbers, 0);
  for (const value of numbers) if (value < found) found = value;
  return found;
}

export function most(numbers: readonly number[]): number {
  let found = at(numbers, 0);
  for (const value of numbers) if (value > found) found = value;
  return found;
}

/** Every way to choose `count` of the items, each in the items' order. */
export function combinations<T>(items: readonly T[], count: number): T[][] {
  const found: T[][] = [];
  const extend = (chosen: T[], from: number): void => {
    spend(200);
    if (chosen.length === count) found.push(chosen);
    else
      for (let index = from; index <= items.length - count + chosen.length; index++)
        extend(chosen.concat([at(items, index)]), index + 1);
  };
  extend([], 0);
  return found;
}

export function ascending(numbers: readonly number[]): number[] {
  return numbers.slice().sort((a, b) => a - b);
}

/** A record with an entry for every key. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key, index: number) => Value,
): Record<Key, Value> {
  const record = {} as Record<Key, Value>;
  let index = 0;
  for (const key of keys) {
    record[key] = valueOf(key, index);
    index += 1;
  }
  return record;
}

/** The first of the items with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let chosen: T | undefined;
  let highest = 0;
  for (const item of items) {
    const value = score(item);
    if (chosen === undefined || value > highest) {
      chosen = item;
      highest = value;
    }
  }
  return chosen;
}

/** Returns a copy of the list without the first occurrence of `item`. */
export function without<T>(items: readonly T[], item: T): T[] {
  const rest = items.slice();
  const index = rest.indexOf(item);
  if (index >= 0) rest.splice(index, 1);
  return rest;
}

/** Each seat's place, from 1, where less is better. Equal values share a place. */
export function placesByFewest(values: readonly number[]): number[] {
  return values.map((value) => 1 + values.filter((other) => other < value).length);
}

/**
 * Returns the `count` highest-scoring items, best first. Ties keep their order, which `sort` does not
 * promise.
 */
export function topScoring<T extends { score: number }>(items: readonly T[], count: number): T[] {
  const left = items.slice();
  const top: T[] = [];
  while (top.length < count) {
    spend(50 * left.length);
    const next = best(left, ({ score }) => score);
    if (next === undefined) break;
    top.push(next);
    left.splice(left.indexOf(next), 1);
  }
  return top;
}

/** Each seat's place, from 1, where more is better. Equal values share a place. */
export function placesByMost(values: readonly number[]): number[] {
  return values.map((value) => 1 + values.filter((other) => other > value).length);
}

/** How many of the items are this one. */
export function copiesIn<T>(items: readonly T[], item: T): number {
  let count = 0;
  for (const each of items) if (each === item) count += 1;
  return count;
}

/** The seats that are in first place. */
export function winnersOf(places: readonly number[]): number[] {
  return range(places.length).filter((seat) => places[seat] === 1);
}
