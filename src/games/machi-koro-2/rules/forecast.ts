// What a roll or a landmark would bring each player. The rules themselves work it out, on a copy of the cities.
import { at, type Chance, spend, sum } from "tablewright";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import { type Card, type LandmarkId, MAX_TOTAL } from "../data/types";
import { build } from "./building";
import { isInForce } from "./landmarks";
import type { Play } from "./play";
import { incomeOf, levyOf, payCards, payLandmarks } from "./roll";
import { type City, newTurn, type Towns } from "./state";

const TRIAL_COST = 2000;

/** Only the coins and the landmarks can change in a trial, so the cards are shared. */
function trialOf({ options, turn: { roller }, cities }: Towns): Play {
  const copied = cities.map(({ coins, cards, landmarks }) => ({ coins, cards, landmarks }));
  const state = { options, turn: newTurn(roller), cities: copied, rows: [] };
  // Nothing in a trial draws luck, or needs the events.
  return { state, seat: roller, chance: {} as Chance, log: () => undefined, events: [] };
}

function gainsOn(towns: Towns, total: number, dice: number[]): number[] {
  const play = trialOf(towns);
  Object.assign(play.state.turn, { total, dice });
  payCards(play);
  payLandmarks(play);
  return towns.cities.map((city, seat) => at(play.state.cities, seat).coins - city.coins);
}

export function afterBuilding(towns: Towns, landmark: LandmarkId): Towns {
  spend(TRIAL_COST);
  const play = trialOf(towns);
  rollerOf(play.state).landmarks = rollerOf(towns).landmarks.slice();
  build(play, landmark);
  return play.state;
}

/** `means` has the average with one die and with two. It is open if the dice that make the total matter. */
export interface Forecast {
  coins: number;
  isOpen: boolean;
  means: readonly number[];
}

const LOOK_AT_THE_DICE: readonly LandmarkId[] = ["temple", "charterhouse", "city-hall"];

/** Gives each seat's payout if this total were rolled now. The coin for an empty purse comes later. */
export function payoutsOn(towns: Towns, total: number): Forecast[] {
  if (!LOOK_AT_THE_DICE.some((id) => isInForce(towns, id)))
    return gainsOn(towns, total, [total]).map((coins) => ({ coins, isOpen: false, means: [coins, coins] }));

  spend(2 * TRIAL_COST);
  const pairs = 6 - Math.abs(total - 7);
  const doubles = total % 2 === 0 ? 1 : 0;
  const usual = gainsOn(towns, total, total <= 6 ? [total] : total === MAX_TOTAL ? [6, 6] : [total - 6, 6]);
  const unequal = pairs > doubles && total <= 6 ? gainsOn(towns, total, [1, total - 1]) : usual;
  const equal = doubles > 0 ? gainsOn(towns, total, [total / 2, total / 2]) : usual;
  return usual.map((coins, seat) => {
    const [ifUnequal, ifEqual] = [at(unequal, seat), at(equal, seat)];
    const withTwo = ifUnequal + ((ifEqual - ifUnequal) * doubles) / Math.max(1, pairs);
    return { coins, isOpen: ifUnequal !== coins || ifEqual !== coins, means: [coins, withTwo] };
  });
}

/** Gives what one more copy would pay a city now, for each roller that could differ, or undefined for a swap. */
export function wouldPay(towns: Towns, card: Card, city: City): number[] | undefined {
  const rivals = towns.cities.filter((other) => other !== city);
  const income = incomeOf(towns, card, city);
  if (card.colour === "red") return rivals.map(({ coins }) => Math.min(coins, income));
  if (card.effect.kind === "trade") return undefined;
  return [income + sum(rivals.map((rival) => Math.min(rival.coins, levyOf(card, rival))))];
}
