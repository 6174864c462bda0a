// Chooses the dice, a reroll and the +2, by what each total gives the roller and the rivals.
import { at, best, range, spend, sum, without } from "tablewright";
import { hasBuilt, rollerOf } from "../../machi-koro-common/rules/towns";
import { MAX_TOTAL } from "../data/types";
import type { Move } from "../rules";
import { cardsOn } from "../rules/cards";
import { copies } from "../rules/city";
import { HARBOR_BONUS, HARBOR_FROM, LANDMARK } from "../rules/landmarks";
import type { View } from "../rules/state";
import { meanRoll } from "./income";
import { LARGE_LANDMARK, unbuiltIn, worthOf, worthOfTotal } from "./prospects";

const TOTAL_COST = 600;
const CARD_COST = 500;
/** These are in coins: what it is worth to afford one more large landmark, and to afford the last of all. */
const REACHING = 1.8;
const WINNING = 50;
/** A coin for every rival weighs as much as this many of the roller's own. */
const FEEDING = 1.1;
/** An extra turn is worth this many times its mean roll, since it also buys. */
const EXTRA_TURN = 2;

function rivalsGain(view: View, total: number): number {
  const roller = rollerOf(view);
  let coins = 0;
  for (const card of cardsOn(total)) {
    for (const city of card.colour === "blue" ? view.cities : []) {
      if (city !== roller && city.cards[card.id] > 0) {
        spend(CARD_COST);
        coins += copies(city, card.id, false) * worthOf(view, card, city, roller);
      }
    }
  }
  return coins / (view.cities.length - 1);
}

export function rolling(view: View, moves: readonly Move[]): Move {
  const { roller, total, dice } = view.turn;
  const city = rollerOf(view);
  const costs = unbuiltIn(view, city).map((id) => LANDMARK[id].cost);
  const worths = range(MAX_TOTAL + 1).map((each) => {
    const coins = worthOfTotal(view, roller, each);
    spend(TOTAL_COST);
    const reached = costs.filter((cost) => cost >= LARGE_LANDMARK && cost <= city.coins + coins).length;
    const wins = costs.length === 1 && at(costs, 0) <= city.coins + coins;
    return coins - FEEDING * rivalsGain(view, each) + REACHING * reached + (wins ? WINNING : 0);
  });
  const extraTurn = hasBuilt(city, "amusement-park")
    ? EXTRA_TURN * (2 + Math.max(0, meanRoll(worths, city, 2, true)))
    : 0;
  const meanWith = (count: number, mayReroll: boolean): number =>
    meanRoll(worths, city, count, mayReroll) + (count === 1 ? 0 : extraTurn / 6);
  const forDoubles = (kept: readonly number[]): number =>
    kept.length === 2 && kept[0] === kept[1] ? extraTurn : 0;
  const score = (move: Move): number => {
    if (move.move === "roll") return meanWith(move.dice, true);
    if (move.move === "reroll") return meanWith(dice.length, false);
    if (move.move !== "drop")
      return at(worths, total + (move.move === "accept" ? 0 : HARBOR_BONUS)) + forDoubles(dice);
    const kept = without(dice, move.face);
    const bonus = sum(kept) >= HARBOR_FROM && hasBuilt(city, "harbor") ? HARBOR_BONUS : 0;
    return Math.max(at(worths, sum(kept)), at(worths, sum(kept) + bonus)) + forDoubles(kept);
  };
  return best(moves, score) ?? at(moves, 0);
}
