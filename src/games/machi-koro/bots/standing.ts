// How near a city is to winning, and the numbers that tell the network so.
import { at, spend, without } from "tablewright";
import { squeezed } from "../../machi-koro-common/bots/inputs";
import { hasBuilt } from "../../machi-koro-common/rules/towns";
import { LANDMARK_IDS } from "../data/types";
import { canRollSeveral } from "../rules/city";
import { LANDMARK, type LandmarkId, landmarksWorth } from "../rules/landmarks";
import type { City } from "../rules/state";
import { type Income, meanRoll, ODDS } from "./income";

const STANDING_COST = 1500;
const NUMBERS_COST = 900;
const DOUBLES = 1 / 6;
/** A city that earns little will grow, so its time to win is reckoned with this many more coins a round. */
const GROWTH = 1;
const MOST_COINS = 90;

/** A city after a move. */
export interface Prospect {
  city: City;
  coins: number;
  unbuilt: readonly LandmarkId[];
  income: Income;
  /** What it would earn with every landmark built. */
  later: Income;
}

/** How many of a city's rivals roll one die, and how many roll two. */
export interface Rollers {
  one: number;
  two: number;
}

export interface Standing extends Prospect {
  /** The mean of the city's own turn, with one die and with two. */
  one: number;
  two: number;
  perRound: number;
  turnsToWin: number;
  /** The chance of affording the most expensive unbuilt landmark after the next roll. */
  reach: number;
}

export function ownTurn({ city, income }: Pick<Prospect, "city" | "income">): [one: number, two: number] {
  const two = meanRoll(income.byTotal, city, hasBuilt(city, "moon-tower") ? 3 : 2, true);
  return [
    meanRoll(income.byTotal, city, 1, true),
    hasBuilt(city, "amusement-park") ? two / (1 - DOUBLES) : two,
  ];
}

function chanceOfAtLeast(coins: number, byTotal: readonly number[], dice: number): number {
  const chances = at(ODDS, dice - 1);
  let chance = 0;
  for (let total = dice; total <= 6 * dice; total++)
    if ((byTotal[total] ?? 0) >= coins) chance += chances[total] ?? 0;
  return chance;
}

export function standingOf(prospect: Prospect, rivals: Rollers): Standing {
  const { city, coins, unbuilt, income, later } = prospect;
  const { blue, red, byTotal } = income;
  const [one, two] = ownTurn(prospect);
  spend(STANDING_COST);
  const dice = two > one && canRollSeveral(city) ? 2 : 1;
  const fromRivals = rivals.one * (blue.one + red.one / 2) + rivals.two * (blue.two + red.two / 2);
  const perRound = (dice === 2 ? two : one) + fromRivals;
  const saving = Math.max(0, landmarksWorth(unbuilt) - coins) / (Math.max(0, perRound) + GROWTH);
  // Each landmark also takes a turn to build, in which coins still come in.
  const turnsToWin = Math.sqrt(saving * saving + unbuilt.length * unbuilt.length);
  const lacking = LANDMARK[at(unbuilt, unbuilt.length - 1)].cost - coins - fromRivals;
  const reach = chanceOfAtLeast(lacking, byTotal, dice);
  return { city, coins, unbuilt, income, later, one, two, perRound, turnsToWin, reach };
}

/** Moon Tower takes the place of Radio Tower, which it replaces in its set. */
const NETWORK_LANDMARKS = without(LANDMARK_IDS, "moon-tower");

/** The network's rows are in this order, so a new number goes at the end. */
export function numbersOf(standing: Standing): number[] {
  spend(NUMBERS_COST);
  const { city, unbuilt, income, later, turnsToWin } = standing;
  const coins = Math.min(standing.coins, MOST_COINS);
  return [
    coins / 20,
    squeezed(coins) / 2,
    landmarksWorth(unbuilt) / 40,
    unbuilt.length / 3,
    squeezed(standing.one),
    squeezed(standing.two),
    squeezed(standing.perRound),
    income.blue.one,
    income.blue.two,
    squeezed(income.red.one),
    squeezed(income.red.two),
    squeezed(later.own.one),
    squeezed(later.own.two),
    squeezed(later.blue.one + later.red.one),
    squeezed(later.blue.two + later.red.two),
    squeezed(turnsToWin) / 2,
    standing.reach,
    unbuilt.length === 1 ? standing.reach : 0,
    city.invested / 8,
  ].concat(
    NETWORK_LANDMARKS.map((id) =>
      hasBuilt(city, id) || (id === "radio-tower" && hasBuilt(city, "moon-tower")) ? 1 : 0,
    ),
  );
}

/** From −1, for a city that is far behind its rival, to 1. */
export function leadOf(mine: Standing, rival: Standing): number {
  return (rival.turnsToWin - mine.turnsToWin) / (rival.turnsToWin + mine.turnsToWin);
}
