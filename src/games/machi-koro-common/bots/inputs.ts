import { at, type Inputs, type Seat, spend, sum } from "tablewright";
import type { CardId } from "../data/types";
import type { Town } from "../rules/towns";

/** Squeezes large amounts, so that a network's inputs stay near 1. */
export function squeezed(amount: number): number {
  return amount < 0 ? amount / 2 : Math.sqrt(amount + 1) - 1;
}

const CARD_COST = 250;

/** For each card, the roller's copies and the mean of the rivals'. */
export function cardInputs(cardIds: readonly CardId[], cities: readonly Town[], roller: Seat): Inputs {
  const mine = at(cities, roller).cards;
  const inputs: [string, number[]][] = [];
  for (const id of cardIds) {
    spend(CARD_COST);
    let all = 0;
    for (const { cards } of cities) all += cards[id];
    if (all > 0) inputs.push([id, [mine[id] / 2, (all - mine[id]) / (cities.length - 1) / 2]]);
  }
  return inputs;
}

const NUMBER_COST = 45;

/** The mean of several lists, place by place. */
export function meanOf(lists: readonly number[][]): number[] {
  const first = at(lists, 0);
  spend(NUMBER_COST * 2 * first.length * lists.length);
  return first.map((_value, index) => sum(lists.map((list) => list[index] ?? 0)) / lists.length);
}

export function changeFrom(before: readonly number[], after: readonly number[]): number[] {
  spend(NUMBER_COST * before.length);
  return after.map((value, place) => value - (before[place] ?? 0));
}
