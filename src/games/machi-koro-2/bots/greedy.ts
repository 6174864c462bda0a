// This bot takes whatever looks best now: the best mean roll, any landmark, or else the best-paying card.
import { at, best, range, spend, type Turn } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { odds } from "../../machi-koro-common/rules/odds";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import { MAX_TOTAL } from "../data/types";
import type { MachiKoro2, Move } from "../rules";
import { CARD } from "../rules/cards";
import { afterBuilding, payoutsOn } from "../rules/forecast";
import { coinsInForce, hasWon, LANDMARKS_TO_WIN } from "../rules/landmarks";
import type { View } from "../rules/state";
import { economyOf, perRound, rollersAgainst, withCard } from "./economy";

const LANDMARK_BONUS = 100;
const WINNING = 1000;
const MOVE_COST = 200;
const TOTAL_COST = 3000;
/** A new card earns for about this many rounds for each landmark that its buyer lacks. */
const ROUNDS_PER_LANDMARK = 3;

type Score = (move: Move) => number;

/** Gives the mean worth of a roll of one die, and of two. `worth` weighs each seat's gain on one total. */
export function meanRolls(view: View, worth: (gains: readonly number[]) => number): number[] {
  const means = [0, 0];
  for (const index of range(MAX_TOTAL)) {
    spend(TOTAL_COST);
    const payouts = payoutsOn(view, index + 1);
    for (const dice of [1, 2]) {
      const chance = odds(index + 1, dice);
      if (chance > 0)
        means[dice - 1] =
          at(means, dice - 1) + chance * worth(payouts.map((payout) => at(payout.means, dice - 1)));
    }
  }
  return means;
}

/** Gives a function for what one copy more, or one fewer, changes in the roller's income per round. */
function appraiser(view: View): (card: CardId, change: number) => number {
  const { roller } = view.turn;
  const economies = view.cities.map((_city, seat) => economyOf(view, seat));
  const rollers = rollersAgainst(economies, roller);
  const now = perRound(at(economies, roller), rollers);
  const known: Partial<Record<string, number>> = {};
  return (card, change) =>
    (known[`${card}${change}`] ??=
      perRound(economyOf(view, roller, withCard(view, card, change)), rollers) - now);
}

function scoreCards(view: View): Score {
  const gain = appraiser(view);
  const roundsLeft = ROUNDS_PER_LANDMARK * (LANDMARKS_TO_WIN - rollerOf(view).landmarks.length);
  return (move) => {
    switch (move.move) {
      case "build": {
        const { coins, landmarks } = rollerOf(afterBuilding(view, move.landmark));
        return hasWon(landmarks) ? WINNING : LANDMARK_BONUS + coins;
      }
      case "buy":
        return gain(move.card, 1) * roundsLeft - CARD[move.card].cost;
      case "trade":
        return move.give === move.take ? -1 : gain(move.take, 1) + gain(move.give, -1);
      case "give":
        return gain(move.card, -1);
      case "pass":
        return coinsInForce(view, "airport");
      default:
        // A swap that changes next to nothing is not worth the table's time.
        return 0.01;
    }
  };
}

export function greedy(turn: Turn<MachiKoro2>): Move {
  const { moves } = turn;
  if (moves.length === 1) return at(moves, 0);
  const view = turn.view();
  if (view.turn.phase === "roll") {
    const means = meanRolls(view, (gains) => at(gains, view.turn.roller));
    return { move: "roll", dice: at(means, 1) > at(means, 0) ? 2 : 1 };
  }
  const score = scoreCards(view);
  const paced: Score = (move) => {
    spend(MOVE_COST);
    return score(move);
  };
  return best(moves, paced) ?? at(moves, 0);
}
