// What a city's cards earn, from its own rolls and from those of the others.
import { at, range, type Seat, spend } from "tablewright";
import { meanOfBestPair, odds } from "../../machi-koro-common/rules/odds";
import { hasBuilt } from "../../machi-koro-common/rules/towns";
import { type Card, MAX_TOTAL } from "../data/types";
import { CARDS } from "../rules/cards";
import { HARBOR_BONUS, HARBOR_FROM, type LandmarkId } from "../rules/landmarks";
import type { City, Towns } from "../rules/state";
import { incomeOf } from "../rules/yields";
import { worthOf } from "./prospects";

const CARD_COST = 700;
const SURVEY_COST = 1000;
const COPY_COST = 900;
const TOTAL_COST = 90;

/** These are the chances of each total, first with one die and then with two. */
export const ODDS = [1, 2].map((dice) =>
  range(MAX_TOTAL + 1).map((total) => (total === 0 ? 0 : odds(total, dice))),
);

/** The mean coins from a roll of one die, and from a roll of two. */
export interface Means {
  one: number;
  two: number;
}

export interface Income {
  /** By total, the coins from the city's own roll. */
  byTotal: number[];
  own: Means;
  /** From each rival's roll. */
  blue: Means;
  red: Means;
}

export function ownedBy(city: City): Card[] {
  spend(SURVEY_COST);
  return CARDS.filter(({ id }) => city.cards[id] > 0);
}

function countsOthers({ effect }: Card): boolean {
  return effect.kind === "income" && effect.per !== undefined;
}

function add(income: Income, card: Card, coins: number): void {
  const { byTotal, own } = income;
  const [one, two] = [at(ODDS, 0), at(ODDS, 1)];
  const others = card.colour === "red" ? income.red : card.colour === "blue" ? income.blue : undefined;
  for (let total = card.lowest; total <= card.highest; total++) {
    const [withOne, withTwo] = [coins * (one[total] ?? 0), coins * (two[total] ?? 0)];
    if (card.colour !== "red") {
      byTotal[total] = (byTotal[total] ?? 0) + coins;
      own.one += withOne;
      own.two += withTwo;
    }
    if (others !== undefined) {
      others.one += withOne;
      others.two += withTwo;
    }
  }
}

/** One seat's city as it would be with certain landmarks. Its red cards are judged by what `payer` would owe. */
export class Earner {
  readonly city: City;
  readonly income: Income;
  private readonly towns: Towns;
  /** The cards whose income depends on other cards, with what one copy of each brings now. */
  private readonly counting: { card: Card; coins: number }[] = [];

  constructor(
    towns: Towns,
    seat: Seat,
    landmarks: LandmarkId[],
    owned: readonly Card[],
    private readonly payer: City,
  ) {
    spend(COPY_COST);
    const { coins, cards, closed, invested } = at(towns.cities, seat);
    const city = { coins, cards, closed, landmarks, invested };
    const cities = towns.cities.map((other, index) => (index === seat ? city : other));
    this.city = city;
    this.towns = { options: towns.options, turn: towns.turn, cities };
    const none = (): Means => ({ one: 0, two: 0 });
    this.income = { byTotal: at(ODDS, 0).map(() => 0), own: none(), blue: none(), red: none() };
    for (const card of owned) {
      const each = this.coinsFrom(card);
      add(this.income, card, cards[card.id] * each);
      if (countsOthers(card)) this.counting.push({ card, coins: each });
    }
  }

  /** The income with one more card. `cards` is a copy of the city's counts, which this changes and restores. */
  incomeWith(bought: Card, cards: City["cards"]): Income {
    spend(COPY_COST);
    const { city, income: before } = this;
    const copy = ({ one, two }: Means): Means => ({ one, two });
    const income = {
      byTotal: before.byTotal.slice(),
      own: copy(before.own),
      blue: copy(before.blue),
      red: copy(before.red),
    };
    const actual = city.cards;
    city.cards = cards;
    cards[bought.id] += 1;
    add(income, bought, this.coinsFrom(bought));
    for (const { card, coins } of this.counting)
      if (isCountedBy(bought, card)) add(income, card, actual[card.id] * (this.coinsFrom(card) - coins));
    cards[bought.id] -= 1;
    city.cards = actual;
    return income;
  }

  private coinsFrom(card: Card): number {
    spend(CARD_COST);
    const { towns, city } = this;
    return card.colour === "red" ? incomeOf(towns, card, city, this.payer) : worthOf(towns, card, city, city);
  }
}

function isCountedBy({ id, icon }: Card, { effect }: Card): boolean {
  const per = effect.kind === "income" ? effect.per : undefined;
  return per?.kind === "card" ? per.card === id : per?.icon === icon;
}

/** Gives a roll's mean value, assuming the best use of the Harbor and, if `mayReroll`, of the Radio Tower. */
export function meanRoll(byTotal: readonly number[], city: City, dice: number, mayReroll: boolean): number {
  const [raises, last] = [hasBuilt(city, "harbor"), 6 * dice];
  const bestOf = (coins: number, total: number): number =>
    raises && total >= HARBOR_FROM ? Math.max(coins, byTotal[total + HARBOR_BONUS] ?? coins) : coins;
  if (dice === 3) return meanOfBestPair(byTotal.map((coins, total) => bestOf(coins, total)));
  const chances = at(ODDS, dice - 1);
  const meanAbove = (floor: number): number => {
    spend(TOTAL_COST * last);
    let mean = 0;
    for (let total = dice; total <= last; total++) {
      const raised = raises && total >= HARBOR_FROM ? (byTotal[total + HARBOR_BONUS] ?? 0) : floor;
      mean += (chances[total] ?? 0) * Math.max(byTotal[total] ?? 0, raised, floor);
    }
    return mean;
  };
  const mean = meanAbove(-Infinity);
  return mayReroll && hasBuilt(city, "radio-tower") ? meanAbove(mean) : mean;
}
