// The strong bot scores moves as `greedy` does, with tuned weights. It also picks dice that pay for quarters,
// and plans its spending for a whole turn.
import { type Advice, at, best, type Seat, spend, topScoring, type Turn } from "tablewright";
import { BOARD } from "../data/files";
import type { Colour, Cubes } from "../data/types";
import type { Action, Macao, Move } from "../rules";
import { countOf, lacking, minus, NO_CUBES, plus, shortfall } from "../rules/cubes";
import { chosenDice, roseWith } from "../rules/dice";
import { exchangeOf, quarterPrice } from "../rules/prices";
import type { View } from "../rules/state";
import { judgeOf } from "./greedy";
import { outlay, quarterWorth, spendingOf } from "./spending";
import { WEIGHTS, type Weights } from "./weights";

export type Reason =
  /** The rest of what the turn's cubes should buy. */
  { key: "then"; moves: Move[] } | { key: "draft" } | { key: "dice" } | { key: "nothingLeft" };

interface Scored<Made = Move> {
  move: Made;
  score: number;
}

const MOVE_COST = 900;
const QUARTER_COST = 450;
const STEP_COST = 600;
/** This many of the best purchases are tried in every combination. The dice aim at twice as many quarters. */
const PLANNED = 8;

/** What a choice of dice adds to the best quarter that each slot pays for. */
function quarterPlanner(weights: Weights, view: View, seat: Seat): (move: Move) => number {
  const player = at(view.players, seat);
  const spending = spendingOf(weights, view, seat);
  spend(QUARTER_COST * BOARD.quarters.length);
  const free = BOARD.quarters.filter(({ id }) => {
    spend(QUARTER_COST);
    return !view.players.some(({ quarters }) => quarters.includes(id));
  });
  const wanted = topScoring(
    free.map((quarter) => ({
      price: quarterPrice(player, quarter),
      score: quarterWorth(spending, quarter.id, 0) - (weights.cube * quarter.size) / 2,
    })),
    2 * PLANNED,
  );
  const known: Partial<Record<string, number>> = {};
  const bestFor = (cubes: Cubes): number =>
    (known[`${cubes.red} ${cubes.blue} ${cubes.green} ${cubes.black} ${cubes.gray} ${cubes.violet}`] ??=
      wanted.find(({ price }) => {
        spend(QUARTER_COST);
        return lacking(price, cubes) <= 0;
      })?.score ?? 0);
  return (move) => {
    if (move.move !== "chooseDice") return 0;
    spend(2 * MOVE_COST);
    let gain = 0;
    roseWith(player.rose, chosenDice(view, player, move)).forEach((cubes, slot) => {
      const before = at(player.rose, slot);
      if (cubes !== before)
        gain += (bestFor(cubes) - bestFor(before)) * (slot === 0 ? weights.quarterNow : weights.quarterLater);
    });
    return gain;
  };
}

/** A purchase is an action that spends cubes on something other than more cubes. */
type Purchase = Extract<Action, { pay: Colour[] }>;

function isPlanned(choice: Scored): choice is Scored<Purchase> {
  const { move } = choice;
  const gain = move.move === "useCard" ? exchangeOf(move.card)?.gain : undefined;
  return (
    "pay" in move && move.pay.length > 0 && (gain === undefined || gain.cubes.length + gain.anyCubes === 0)
  );
}

const takesAnyCubes = ({ move }: Purchase): boolean => move === "sail" || move === "advanceWall";

const hasKind = (plan: readonly Purchase[], { move }: Purchase): boolean =>
  plan.some((each) => each.move === move);

/** Finds the most valuable set of purchases, with at most one quarter, one voyage and one wall move. */
function bestPlan(supply: Cubes, choices: readonly Scored<Purchase>[]): Purchase[] {
  let [found, highest]: [Purchase[], number] = [[], 0];
  const extend = (plan: Purchase[], from: number, worth: number, left: Cubes, count: number): void => {
    if (worth > highest) [found, highest] = [plan, worth];
    for (let index = from; index < choices.length; index++) {
      spend(STEP_COST);
      const { move, score } = at(choices, index);
      const isRepeat = move.move !== "activate" && move.move !== "useCard" && hasKind(plan, move);
      const isPayable =
        move.pay.length <= count && (takesAnyCubes(move) || shortfall(plus(NO_CUBES, move.pay), left) === 0);
      if (isPayable && !isRepeat)
        extend(
          plan.concat([move]),
          index + 1,
          worth + score,
          takesAnyCubes(move) ? left : minus(left, move.pay),
          count - move.pay.length,
        );
    }
  };
  extend([], 0, 0, supply, countOf(supply));
  return found;
}

function acting(view: View, seat: Seat, choices: readonly Scored[], first: Scored): Advice<Move, Reason> {
  if (!isPlanned(first))
    return { move: first.move, reason: first.move.move === "pass" ? { key: "nothingLeft" } : undefined };
  const purchases = choices.filter((choice) => isPlanned(choice)).filter(({ score }) => score > 0);
  const worths = topScoring(purchases, PLANNED).map(({ move, score }) => ({
    move,
    score: score * outlay(move.pay),
  }));
  const plan = bestPlan(at(view.players, seat).supply, worths);
  // A purchase that needs particular colours goes first, since it may give the rest a discount or a cargo.
  const move = plan.find((each) => !takesAnyCubes(each)) ?? plan[0] ?? first.move;
  const moves = plan.filter((each) => each !== move);
  return { move, reason: moves.length === 0 ? undefined : { key: "then", moves } };
}

export function advise(turn: Turn<Macao>, weights = WEIGHTS): Advice<Move, Reason> {
  const { seat, moves } = turn;
  if (moves.length === 1) return { move: at(moves, 0) };
  const view = turn.view();
  const judge = judgeOf(weights, view, seat);
  const forQuarters = view.phase === "dice" ? quarterPlanner(weights, view, seat) : undefined;
  const choices = moves.map((move): Scored => {
    spend(MOVE_COST);
    // A tiny random amount breaks ties, so that games differ.
    return { move, score: judge(move) + (forQuarters?.(move) ?? 0) + turn.random(100) / 1000000 };
  });
  const first = best(choices, ({ score }) => score) ?? at(choices, 0);
  if (view.phase === "actions") return acting(view, seat, choices, first);
  const { move } = first;
  return {
    move,
    reason: move.move === "takeCard" ? { key: "draft" } : "colours" in move ? { key: "dice" } : undefined,
  };
}
