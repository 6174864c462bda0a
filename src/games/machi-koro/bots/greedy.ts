// This bot takes whatever looks best now: the best mean roll, the most expensive landmark or the best-paying card.
import { at, best, range, spend, sum, type Turn } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { meanOfBestPair } from "../../machi-koro-common/rules/odds";
import { hasBuilt, rollerOf } from "../../machi-koro-common/rules/towns";
import { MAX_TOTAL } from "../data/types";
import type { MachiKoro, Move } from "../rules";
import { CARD } from "../rules/cards";
import { canRollSeveral, copies } from "../rules/city";
import { AIRPORT_COINS, HARBOR_BONUS, LANDMARK, landmarksWorth } from "../rules/landmarks";
import { pendingOf } from "../rules/play";
import type { View } from "../rules/state";
import { isRolling } from "../rules/turn";
import {
  LARGE_LANDMARK,
  unbuiltIn,
  worthOfActivating,
  worthOfRolls,
  worthOfTotal,
  worthPerRound,
} from "./prospects";

/** A move that scores at least this is made before any move that ends the turn. */
const FIRST = 1000;
const LANDMARK_BONUS = 100;
/** A Tech Startup rarely pays back more than this. */
const MAX_INVESTMENT = 3;
const MOVE_COST = 300;

type Score = (move: Move) => number;

function scoreDice(view: View): Score {
  const { roller, total, dice } = view.turn;
  return (move) => {
    if (move.move === "accept") return worthOfTotal(view, roller, total);
    if (move.move === "plus-two") return worthOfTotal(view, roller, total + HARBOR_BONUS);
    if (move.move === "drop") return worthOfTotal(view, roller, sum(dice) - move.face);
    const count = move.move === "roll" ? move.dice : dice.length;
    if (count === 3) return meanOfBestPair(range(MAX_TOTAL).map((each) => worthOfTotal(view, roller, each)));
    return at(worthOfRolls(view, roller), count - 1);
  };
}

/** Gives a function for what one copy earns the roller in a round. It caches each card's value. */
function appraiser(view: View): (card: CardId) => number {
  const city = rollerOf(view);
  const [one, two] = worthOfRolls(view, view.turn.roller);
  const twoDice = !canRollSeveral(city) ? 0.1 : two > one ? 0.9 : 0.3;
  const known: Partial<Record<CardId, number>> = {};
  return (card) => (known[card] ??= worthPerRound(view, CARD[card], city, twoDice));
}

function scoreCards(view: View): Score {
  const city = rollerOf(view);
  const perRound = appraiser(view);
  const unbuilt = unbuiltIn(view, city);
  // A new card keeps earning for about as many rounds as it takes to pay for the remaining landmarks.
  const roundsLeft = landmarksWorth(unbuilt) / 4;

  return (move) => {
    switch (move.move) {
      case "build": {
        // The cheap landmarks do little for a young city, and switch off its Corn Fields.
        const cost = LANDMARK[move.landmark].cost;
        return cost >= LARGE_LANDMARK || unbuilt.every((id) => LANDMARK[id].cost < LARGE_LANDMARK)
          ? LANDMARK_BONUS + cost
          : 1 + cost / 4;
      }
      case "buy": {
        const { cost, effect } = CARD[move.card];
        if (effect.kind === "demolish") return -FIRST;
        return perRound(move.card) * roundsLeft - cost + (effect.kind === "loan" ? effect.advance : 0);
      }
      case "invest":
        return city.invested < MAX_INVESTMENT && hasBuilt(city, "train-station") ? FIRST : -FIRST;
      case "activate": {
        const coins = move.closed ? 0 : worthOfActivating(view, move.card);
        return coins >= CARD[pendingOf(view.turn, "activate") ?? move.card].cost ? 2 * FIRST + coins : -FIRST;
      }
      case "demolish":
        return -LANDMARK[move.landmark].cost;
      case "charge":
        return at(view.cities, move.target).coins;
      case "give":
        return -perRound(move.card) - at(view.cities, move.target).landmarks.length / 100;
      case "trade":
        return perRound(move.take) - perRound(move.give);
      case "renovate":
        return sum(view.cities.map((other) => copies(other, move.card, false) * (other === city ? -1 : 1)));
      default:
        return view.turn.phase === "buy" && hasBuilt(city, "airport") ? AIRPORT_COINS : 0;
    }
  };
}

export function greedy(turn: Turn<MachiKoro>): Move {
  const { moves } = turn;
  if (moves.length === 1) return at(moves, 0);
  const view = turn.view();
  const score = isRolling(view.turn) ? scoreDice(view) : scoreCards(view);
  const paced: Score = (move) => {
    spend(MOVE_COST);
    return score(move);
  };
  return best(moves, paced) ?? at(moves, 0);
}
