import { recordOf } from "tablewright";
import type { CardId, Counts } from "../../machi-koro-common/data/types";
import { hasBuilt } from "../../machi-koro-common/rules/towns";
import type { Card, Icon } from "../data/types";
import { CARD_IDS, cardsOn, idsOfKind, idsWithIcon, REGULAR_IDS, STARTING_CARDS } from "./cards";
import type { City } from "./state";

export const STARTING_COINS = 3;

export function noCards(): Counts {
  return recordOf(CARD_IDS, () => 0);
}

export function newCity(coins = STARTING_COINS): City {
  const cards = noCards();
  for (const id of STARTING_CARDS) cards[id] += 1;
  return { coins, cards, closed: noCards(), landmarks: [], invested: 0 };
}

export function canRollSeveral(city: City): boolean {
  return hasBuilt(city, "train-station") || hasBuilt(city, "moon-tower");
}

export function hasStartup(city: City): boolean {
  for (const id of idsOfKind("tech-startup")) if (city.cards[id] > 0) return true;
  return false;
}

/** Whether a city has a boat that would roll for its catch on this total. */
export function fishesOn(city: City, total: number): boolean {
  const fishes = ({ id, effect }: Card): boolean => effect.kind === "tuna" && copies(city, id, false) > 0;
  return hasBuilt(city, "harbor") && cardsOn(total).some((card) => fishes(card));
}

/** How many copies are closed, or how many are open. */
export function copies(city: City, card: CardId, closed: boolean): number {
  return closed ? city.closed[card] : city.cards[card] - city.closed[card];
}

/** One entry for each regular card that a city has open, and one for each that it has closed. */
export function regularCopies(city: City): { card: CardId; closed: boolean }[] {
  const found: { card: CardId; closed: boolean }[] = [];
  for (const card of REGULAR_IDS) {
    if (city.cards[card] > city.closed[card]) found.push({ card, closed: false });
    if (city.closed[card] > 0) found.push({ card, closed: true });
  }
  return found;
}

export function countIcon(city: City, icon: Icon): number {
  let count = 0;
  for (const id of idsWithIcon(icon)) count += city.cards[id];
  return count;
}

/** Moves one copy, which stays open or closed as it was. */
export function handOver(from: City, to: City, card: CardId, closed: boolean): void {
  from.cards[card] -= 1;
  to.cards[card] += 1;
  if (closed) {
    from.closed[card] -= 1;
    to.closed[card] += 1;
  }
}
