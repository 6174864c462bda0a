// This bot buys whatever it expects to win soonest with. It also counts what each roll would pay its opponents.
import { type Advice, at, best, range, spend, type Turn } from "tablewright";
import type { MachiKoro, Move } from "../rules";
import { CARD, MAX_TOTAL } from "../rules/cards";
import { hasBuilt, rollerOf } from "../rules/city";
import { AIRPORT_COINS, HARBOR_BONUS, LANDMARK, type LandmarkId, landmarksWorth } from "../rules/landmarks";
import type { View } from "../rules/state";
import { greedy } from "./greedy";
import { drains, type Earner, earner, meanRoll, ownedBy, settingOf } from "./income";
import { unbuiltIn, worthOf, worthOfTotal } from "./prospects";
import { WEIGHTS, type Weights } from "./weights";

export type Reason =
  /** `coins` is how much the purchase raises the city's expected income per round. */
  | { key: "income"; coins: number }
  | { key: "wins" }
  | { key: "nearer" }
  | { key: "saving" }
  | { key: "airport" }
  | { key: "betterRoll" };

type Scored = Advice<Move, Reason> & { score: number };

/** The plan assumes that a growing city builds these landmarks soon. */
const EARLY: readonly LandmarkId[] = ["harbor", "train-station", "shopping-mall"];
const MOVE_COST = 900;
const LAST_LANDMARK = 50;

function rolling(view: View, moves: readonly Move[], weights: Weights): Scored[] {
  const { roller, total, dice } = view.turn;
  const city = rollerOf(view);
  const unbuilt = unbuiltIn(view, city);
  const rivals = view.cities.filter((other) => other !== city).map((other) => ({ city: other, twoDice: 0 }));
  const drained = drains(
    { towns: view, seat: roller, weights: { ...weights, theft: 0 }, rivals },
    { ...city, coins: -1 },
  ).own;
  const worths = range(MAX_TOTAL + 1).map((each) => {
    const coins = worthOfTotal(view, roller, each);
    const reached = unbuilt.filter(
      (id) => LANDMARK[id].cost >= 10 && LANDMARK[id].cost <= city.coins + coins,
    );
    const wins = unbuilt.length === 1 && landmarksWorth(unbuilt) <= city.coins + coins;
    return coins + at(drained, each) + weights.reach * reached.length + (wins ? LAST_LANDMARK : 0);
  });
  const extraTurn = hasBuilt(city, "amusement-park")
    ? weights.extraTurn * (2 + Math.max(0, meanRoll(worths, city, 2, true)))
    : 0;
  const meanOf = (count: number, mayReroll: boolean): number =>
    meanRoll(worths, city, count, mayReroll) + (count === 2 ? extraTurn / 6 : 0);
  const forDoubles = dice.length === 2 && dice[0] === dice[1] ? extraTurn : 0;
  return moves.map((move): Scored => {
    spend(MOVE_COST);
    const reason: Reason = { key: "betterRoll" };
    if (move.move === "roll") return { move, reason, score: meanOf(move.dice, true) };
    if (move.move === "reroll") return { move, reason, score: meanOf(dice.length, false) };
    return {
      move,
      reason,
      score: at(worths, total + (move.move === "accept" ? 0 : HARBOR_BONUS)) + forDoubles,
    };
  });
}

function buying(view: View, moves: readonly Move[], weights: Weights): Scored[] {
  const city = rollerOf(view);
  const setting = settingOf(view, view.turn.roller, weights);
  const [owned, drained, unbuilt] = [ownedBy(city), drains(setting, city), unbuiltIn(view, city)];
  const due = landmarksWorth(unbuilt);
  const earnerWith = (landmarks: LandmarkId[]): Earner =>
    earner(setting, drained, { ...city, landmarks: city.landmarks.concat(landmarks) }, owned);
  const early = unbuilt.filter((id) => EARLY.includes(id));
  const now = earnerWith([]);
  const later = early.length === 0 ? now : earnerWith(early);

  /** Each landmark also takes a turn to build, in which coins still come in. */
  const turnsToWin = (
    coins: number,
    cost: number,
    count: number,
    income: number,
    laterIncome: number,
  ): number => {
    const rate = Math.max(0.3, income + weights.future * (laterIncome - income) + weights.growth);
    const saving = Math.max(0, cost - coins * weights.purse) / rate;
    return (
      Math.sqrt(saving * saving + weights.turnsOverlap * weights.turnsOverlap * count * count) +
      weights.landmarkTurn * count
    );
  };

  return moves.map((move): Scored => {
    spend(MOVE_COST);
    if (move.move === "buy") {
      const card = CARD[move.card];
      const coins = city.coins - card.cost + (card.effect.kind === "loan" ? card.effect.advance : 0);
      const income = now.with(card);
      const turns = turnsToWin(coins, due, unbuilt.length, income, later === now ? income : later.with(card));
      const liking = (weights[card.id] / 3) * Math.min(1, due / 40);
      return { move, score: liking - turns, reason: { key: "income", coins: income - now.now } };
    }
    if (move.move === "build") {
      if (unbuilt.length === 1) return { move, score: Infinity, reason: { key: "wins" } };
      const { landmark } = move;
      const { cost } = LANDMARK[landmark];
      const income = earnerWith([landmark]).now;
      const laterIncome = early.includes(landmark) ? later.now : later.now + income - now.now;
      const turns = turnsToWin(city.coins - cost, due - cost, unbuilt.length - 1, income, laterIncome);
      return { move, score: weights[landmark] / 3 + weights.spent * cost - turns, reason: { key: "nearer" } };
    }
    if (move.move !== "pass") return { move, score: -Infinity };
    const hasAirport = hasBuilt(city, "airport");
    const coins = city.coins + (hasAirport ? AIRPORT_COINS : 0);
    return {
      move,
      score: -turnsToWin(coins, due, unbuilt.length, now.now, later.now),
      reason: { key: hasAirport ? "airport" : "saving" },
    };
  });
}

/** The bot uses Convention Center or invests before it buys, but never invests a coin that a landmark needs. */
function beforeBuying(view: View, moves: readonly Move[], weights: Weights): Move | undefined {
  const city = rollerOf(view);
  const yieldOf = (move: Move): number =>
    move.move === "activate" && !move.closed ? worthOf(view, CARD[move.card], city, city) : 0;
  const convention = best(
    moves.filter(({ move }) => move === "activate"),
    (move) => {
      spend(MOVE_COST);
      return yieldOf(move);
    },
  );
  if (convention !== undefined && yieldOf(convention) >= weights.convention) return convention;
  const isNeeded =
    view.turn.phase === "buy" && unbuiltIn(view, city).some((id) => LANDMARK[id].cost === city.coins);
  const invests = !isNeeded && city.invested < weights.investment && hasBuilt(city, "train-station");
  return invests ? moves.find(({ move }) => move === "invest") : undefined;
}

export function advise(turn: Turn<MachiKoro>, weights = WEIGHTS): Advice<Move, Reason> {
  const { moves } = turn;
  const view = turn.view();
  const { phase } = view.turn;
  if (moves.length === 1 || phase === "choose") return { move: greedy(turn) };
  const isRolling = phase === "roll" || phase === "accept";
  const first = isRolling ? undefined : beforeBuying(view, moves, weights);
  if (first !== undefined || phase === "invest") return { move: first ?? { move: "pass" } };
  return (
    best((isRolling ? rolling : buying)(view, moves, weights), ({ score }) => score) ?? { move: at(moves, 0) }
  );
}
