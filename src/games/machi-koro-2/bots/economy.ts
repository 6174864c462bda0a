// What a city earns on average.
import { at, recordOf, type Seat, spend, sum } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { triggerOdds } from "../../machi-koro-common/rules/odds";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import type { Card } from "../data/types";
import { CARD, CARD_IDS, CARDS } from "../rules/cards";
import { incomeOf, levyOf } from "../rules/roll";
import type { City, Towns } from "../rules/state";

const SURVEY_COST = 700;
const CARD_COST = 550;
/** A rough value, since that of a swap depends on what is picked. */
const WORTH_OF_TRADE = 2;

/** Each list has the mean coins from a roll of one die, and from a roll of two. */
export interface Economy {
  own: number[];
  /** From a rival's roll. */
  blue: number[];
  red: number[];
}

let chances: Record<CardId, number[]> | undefined;

function worthOf(towns: Towns, card: Card, city: City, seat: Seat): number {
  if (card.effect.kind === "income") return incomeOf(towns, card, city);
  if (card.effect.kind === "trade") return WORTH_OF_TRADE;
  // A rival will have a few more coins by the time that the card acts.
  return sum(
    towns.cities.map((rival, other) => (other === seat ? 0 : Math.min(levyOf(card, rival), rival.coins + 2))),
  );
}

/** `city` stands in for the seat's own. */
export function economyOf(towns: Towns, seat: Seat, city = at(towns.cities, seat)): Economy {
  spend(SURVEY_COST);
  chances ??= recordOf(CARD_IDS, (id) => [triggerOdds(CARD[id], 1), triggerOdds(CARD[id], 2)]);
  const economy = { own: [0, 0], blue: [0, 0], red: [0, 0] };
  const add = (means: number[], coins: number, chance: readonly number[]): void => {
    means[0] = (means[0] ?? 0) + coins * (chance[0] ?? 0);
    means[1] = (means[1] ?? 0) + coins * (chance[1] ?? 0);
  };
  for (const card of CARDS) {
    if (city.cards[card.id] > 0) {
      spend(CARD_COST);
      const coins = city.cards[card.id] * worthOf(towns, card, city, seat);
      add(card.colour === "red" ? economy.red : economy.own, coins, chances[card.id]);
      if (card.colour === "blue") add(economy.blue, coins, chances[card.id]);
    }
  }
  return economy;
}

export function prefersTwo({ own }: Economy): boolean {
  return at(own, 1) > at(own, 0);
}

/** How many of a seat's rivals would roll one die, and how many two. */
export function rollersAgainst(economies: readonly Economy[], seat: Seat): number[] {
  const two = economies.filter((economy, other) => other !== seat && prefersTwo(economy)).length;
  return [economies.length - 1 - two, two];
}

/** A roller often cannot pay a red card in full. */
const RED_SHARE = 0.6;

export function perRound({ own, blue, red }: Economy, rollers: readonly number[]): number {
  const fromRivals = (dice: number): number =>
    at(rollers, dice) * (at(blue, dice) + RED_SHARE * at(red, dice));
  return Math.max(at(own, 0), at(own, 1)) + fromRivals(0) + fromRivals(1);
}

/** The roller's city with one copy of a card more, or with `change` at −1 one fewer. */
export function withCard(towns: Towns, card: CardId, change = 1): City {
  spend(SURVEY_COST);
  const { coins, cards, landmarks } = rollerOf(towns);
  const changed = { ...cards };
  changed[card] += change;
  return { coins, cards: changed, landmarks };
}
