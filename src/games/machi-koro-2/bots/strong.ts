// This bot lets a trained network pick its purchases. It weighs a roll by what it gives everyone.
import { type Advice, at, type Picker, pickerOf, spend, sum, type Turn } from "tablewright";
import type { Reason } from "../../machi-koro-common/bots/reasons";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import type { LandmarkId } from "../data/types";
import type { MachiKoro2, Move } from "../rules";
import { hasWon, isInForce, isLandmark, priceOf } from "../rules/landmarks";
import type { View } from "../rules/state";
import { buying } from "./buying";
import { greedy, meanRolls } from "./greedy";
import { network } from "./network";

const NETWORK_COST = 15000;
/** These are in coins: what it is worth to afford a landmark, and to afford the one that wins. */
const REACHING = 2;
const WINNING = 50;
/** A coin for every rival weighs as much as this many of the roller's own. */
const FEEDING = 0.9;
/** What doubles bring under Amusement Park, beside the roll itself, and what they cost under Moving Company. */
const EXTRA_TURN = 4;
const LOST_CARD = 3;

function rolling(view: View): Move {
  const { roller } = view.turn;
  const city = rollerOf(view);
  const offers = at(view.rows, 2).piles.flatMap(({ card, count }) => {
    const price = count > 0 && isLandmark(card) ? priceOf(view, city, card) : undefined;
    return price === undefined
      ? []
      : [{ price, worth: hasWon(city.landmarks.concat([card as LandmarkId])) ? WINNING : REACHING }];
  });
  const means = meanRolls(view, (gains) => {
    const mine = at(gains, roller);
    let reached = 0;
    for (const { price, worth } of offers) if (price <= city.coins + mine) reached = Math.max(reached, worth);
    return mine + reached - (FEEDING * (sum(gains) - mine)) / (gains.length - 1);
  });
  const onDoubles =
    (isInForce(view, "amusement-park") ? EXTRA_TURN + at(means, 1) : 0) -
    (isInForce(view, "moving-company") ? LOST_CARD : 0);
  return { move: "roll", dice: at(means, 1) + onDoubles / 6 > at(means, 0) ? 2 : 1 };
}

export function adviseBy(turn: Turn<MachiKoro2>, pick: Picker): Advice<Move, Reason> {
  const view = turn.view();
  const { phase } = view.turn;
  if (turn.moves.length === 1 || phase === "trade" || phase === "give") return { move: greedy(turn) };
  return phase === "roll"
    ? { move: rolling(view), reason: { key: "betterRoll" } }
    : buying(view, turn.moves, pick);
}

let trained: Picker | undefined;

export function advise(turn: Turn<MachiKoro2>): Advice<Move, Reason> {
  // The network is made on first use, so that it does not slow the table's load.
  if (trained === undefined) spend(NETWORK_COST);
  trained ??= pickerOf(network());
  return adviseBy(turn, trained);
}
