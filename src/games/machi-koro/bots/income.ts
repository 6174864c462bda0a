// What a city earns in a round of the table, as it is and with one more card.
import { at, range, type Seat, spend } from "tablewright";
import { type Card, CARDS, MAX_TOTAL } from "../rules/cards";
import { hasBuilt } from "../rules/city";
import { HARBOR_BONUS, HARBOR_FROM } from "../rules/landmarks";
import { odds, triggerOdds } from "../rules/odds";
import type { City, Towns } from "../rules/state";
import { incomeOf } from "../rules/yields";
import { worthOf, worthOfRolls } from "./prospects";
import type { Weights } from "./weights";

const CARD_COST = 700;
const RIVAL_COST = 350;
const DICE_COST = 2600;
const SURVEY_COST = 1500;
const DOUBLES = 1 / 6;

/** These are the chances of each total, first with one die and then with two. */
const ODDS = [1, 2].map((dice) => range(13).map((total) => (total === 0 ? 0 : odds(total, dice))));

/** The table as one player sees it, apart from their own city. */
export interface Setting {
  towns: Towns;
  seat: Seat;
  weights: Weights;
  /** `twoDice` is the share of its rolls that a rival is likely to make with two dice. */
  rivals: { city: City; twoDice: number }[];
}

/** `own` is the income for each total that the player rolls. `others` is the expected sum from all rivals' rolls. */
export interface Yields {
  own: number[];
  others: number;
}

export function settingOf(towns: Towns, seat: Seat, weights: Weights): Setting {
  const rivals = range(towns.cities.length)
    .filter((other) => other !== seat)
    .map((other) => {
      const city = at(towns.cities, other);
      if (!hasBuilt(city, "train-station")) return { city, twoDice: weights.rivalLater };
      const [one, two] = worthOfRolls(towns, other);
      return { city, twoDice: two > one ? weights.rivalTwoDice : weights.rivalOneDie };
    });
  return { towns, seat, weights, rivals };
}

export function ownedBy(city: City): Card[] {
  spend(SURVEY_COST);
  return CARDS.filter(({ id }) => city.cards[id] > 0);
}

function countsOthers({ effect }: Card): boolean {
  return effect.kind === "income" && effect.per !== undefined;
}

/** Gives what the player's own rolls cost them: payments for red cards, and the income of rivals' blue cards. */
export function drains({ towns, rivals, weights }: Setting, mine: City): Yields {
  const own = range(MAX_TOTAL + 1).map(() => 0);
  for (const { city } of rivals) {
    for (const card of ownedBy(city)) {
      if (card.colour === "red" || card.colour === "blue") {
        spend(CARD_COST);
        const coins =
          city.cards[card.id] *
          (card.colour === "red" ? incomeOf(towns, card, city, mine) : worthOf(towns, card, city, mine));
        const loss =
          card.colour === "red"
            ? Math.min(coins, mine.coins + 1) * (1 + weights.theft / rivals.length)
            : (coins * weights.feeding) / rivals.length;
        for (let total = card.lowest; total <= card.highest; total++) own[total] = at(own, total) - loss;
      }
    }
  }
  return { own, others: 0 };
}

/** Adds the income of these cards to `base`. Each counts `copies` times, or by default as often as it is owned. */
function withCards(
  setting: Setting,
  base: Yields,
  mine: City,
  cards: readonly Card[],
  copies?: number,
): Yields {
  const { rivals, weights, seat } = setting;
  const towns = {
    ...setting.towns,
    cities: setting.towns.cities.map((city, other) => (other === seat ? mine : city)),
  };
  const own = base.own.slice();
  let { others } = base;
  spend(CARD_COST);
  for (const card of cards) {
    spend(CARD_COST + (card.colour === "green" ? 0 : RIVAL_COST * rivals.length));
    const count = copies ?? mine.cards[card.id];
    const taken = card.colour === "red" || card.colour === "purple" ? 1 + weights.theft / rivals.length : 1;
    const coins = card.colour === "red" ? 0 : count * taken * worthOf(towns, card, mine, mine);
    for (let total = card.lowest; total <= card.highest; total++) own[total] = at(own, total) + coins;
    if (card.colour === "red" || card.colour === "blue") {
      const [one, two] = [triggerOdds(card, 1), triggerOdds(card, 2)];
      for (const { city, twoDice } of rivals) {
        const paid =
          card.colour === "blue"
            ? coins
            : taken *
              count *
              Math.min(incomeOf(towns, card, mine, city), weights.rivalPurse + city.coins / 2);
        others += (one + (two - one) * twoDice) * paid;
      }
    }
  }
  return { own, others };
}

/** Gives a roll's mean value, assuming the best use of the Harbor and, if `mayReroll`, of the Radio Tower. */
export function meanRoll(own: readonly number[], city: City, dice: number, mayReroll: boolean): number {
  const chances = at(ODDS, dice - 1);
  const [raises, last] = [hasBuilt(city, "harbor"), 6 * dice];
  const meanAbove = (floor: number): number => {
    let mean = 0;
    for (let total = dice; total <= last; total++) {
      const raised = raises && total >= HARBOR_FROM ? (own[total + HARBOR_BONUS] ?? 0) : floor;
      mean += (chances[total] ?? 0) * Math.max(own[total] ?? 0, raised, floor);
    }
    return mean;
  };
  const mean = meanAbove(-Infinity);
  return mayReroll && hasBuilt(city, "radio-tower") ? meanAbove(mean) : mean;
}

export function perRound({ weights }: Setting, { own, others }: Yields, city: City): number {
  spend(DICE_COST);
  const one = meanRoll(own, city, 1, true);
  if (!hasBuilt(city, "train-station")) return one + others;
  const two = meanRoll(own, city, 2, true) / (hasBuilt(city, "amusement-park") ? 1 - DOUBLES : 1);
  return Math.max(one, two) - weights.otherDice * Math.abs(one - two) + others;
}

/** @noSelf */
export interface Earner {
  now: number;
  with: (card: Card) => number;
}

/** Only cards whose income depends on other cards are recomputed for each card that could be added. */
export function earner(setting: Setting, drained: Yields, city: City, owned: readonly Card[]): Earner {
  const counting = owned.filter((card) => countsOthers(card));
  const fixed = withCards(
    setting,
    drained,
    city,
    owned.filter((card) => !countsOthers(card)),
  );
  const counted = withCards(setting, fixed, city, counting);
  return {
    now: perRound(setting, counted, city),
    with: (card) => {
      const isCounted = counting.some(
        ({ effect }) =>
          effect.kind === "income" &&
          (effect.per?.kind === "card" ? effect.per.card === card.id : effect.per?.icon === card.icon),
      );
      if (!isCounted) return perRound(setting, withCards(setting, counted, city, [card], 1), city);
      spend(SURVEY_COST);
      const after = { ...city, cards: { ...city.cards, [card.id]: city.cards[card.id] + 1 } };
      return perRound(
        setting,
        withCards(setting, withCards(setting, fixed, after, counting), after, [card], 1),
        after,
      );
    },
  };
}
