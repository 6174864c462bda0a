// The chances of the dice.
import { at, range, spend } from "tablewright";
import type { CardFacts } from "../data/types";

/** The chance of a total with one die or two. */
export function odds(total: number, dice: number): number {
  if (dice === 1) return total <= 6 ? 1 / 6 : 0;
  return Math.max(0, 6 - Math.abs(total - 7)) / 36;
}

/** The chance that a roll has one of a card's numbers. */
export function triggerOdds({ lowest, highest }: CardFacts, dice: number): number {
  let chance = 0;
  for (let total = lowest; total <= highest; total++) chance += odds(total, dice);
  return chance;
}

const BEST_PAIR_COST = 3500;

/** The mean worth of rolling three dice and keeping the best two. `worths` is indexed by the total. */
export function meanOfBestPair(worths: readonly number[]): number {
  spend(BEST_PAIR_COST);
  let all = 0;
  for (let low = 1; low <= 6; low++) {
    for (let middle = low; middle <= 6; middle++) {
      for (let high = middle; high <= 6; high++) {
        const orders = low === high ? 1 : low === middle || middle === high ? 3 : 6;
        all +=
          orders * Math.max(worths[low + middle] ?? 0, worths[low + high] ?? 0, worths[middle + high] ?? 0);
      }
    }
  }
  return all / 216;
}

/** For each total, the cards with that number, in the order of their list. */
export function cardsByTotal<Card extends CardFacts>(cards: readonly Card[], highestTotal: number): Card[][] {
  const lists = range(highestTotal + 1).map((): Card[] => []);
  for (const card of cards)
    for (let total = card.lowest; total <= card.highest; total++) at(lists, total).push(card);
  return lists;
}
