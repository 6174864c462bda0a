// This bot keeps and builds as `greedy` does, with tuned weights. It looks for trades of several things, and cannot
// be exploited by repeated trades.
import { type Advice, at, range, type Seat, type Turn } from "tablewright";
import type { Chinatown, Move } from "../rules";
import { awaitsAnswer, cashDue } from "../rules/offers";
import { approachable } from "../rules/sample-offers";
import type { View } from "../rules/state";
import { dealerOf, findDeal, type Flaw, judge } from "./dealing";
import { build, keep } from "./greedy";
import type { Hopes } from "./prospects";
import { WEIGHTS, type Weights } from "./weights";

export type Reason =
  /** The gains are estimated to the end of the game, for the player and for the rival who gains most. */
  | { key: "worth" | Flaw; gain: number; rivalGain: number }
  | { key: "together" }
  | { key: "cannotPay" }
  | { key: "oneAtATime" }
  | { key: "noDeal" };

/** The bot makes offers to at most this many players in one year. */
const APPROACHES = 3;
/** The bot values only this many more empty lots than it has tiles, so nobody can sell it lots without end. */
const SPARE_LOTS = 3;

type Partners = (view: View, seat: Seat) => Seat[];

function trade(view: View, seat: Seat, hopes: Hopes, partners: Partners): Advice<Move, Reason> {
  const { cash = 0, ready } = at(view.players, seat);
  const dealer = dealerOf(view, seat, hopes);
  const standing = view.offers.find(({ accepted }) => accepted.includes(seat));
  const asked = view.offers.find((offer) => awaitsAnswer(offer, seat));
  if (asked !== undefined) {
    const decline: Move = { move: "cancel", offer: asked.id };
    if (cashDue(asked.transfers, seat) > cash) return { move: decline, reason: { key: "cannotPay" } };
    const { gain, rivalGain, flaw } = judge(dealer, asked.transfers);
    if (flaw !== undefined) return { move: decline, reason: { key: flaw, gain, rivalGain } };
    // The offer that the bot already accepted was judged without this trade, and could become a loss after it.
    if (standing !== undefined)
      return { move: { move: "cancel", offer: standing.id }, reason: { key: "oneAtATime" } };
    return { move: { move: "accept", offer: asked.id }, reason: { key: "worth", gain, rivalGain } };
  }
  const others = standing === undefined ? partners(view, seat) : [];
  const transfers = others.length === 0 ? undefined : findDeal(dealer, others);
  if (transfers === undefined)
    return {
      move: { move: "ready", ready: !ready },
      reason: standing === undefined ? { key: "noDeal" } : undefined,
    };
  const { gain, rivalGain } = judge(dealer, transfers);
  return {
    move: { move: "propose", transfers, replaces: undefined },
    reason: { key: "worth", gain, rivalGain },
  };
}

function adviseWith(turn: Turn<Chinatown>, weights: Weights, partners: Partners): Advice<Move, Reason> {
  const { seat } = turn;
  const view = turn.view();
  const hopes: Hopes = { spareLots: SPARE_LOTS, ...weights };
  if (view.phase === "trade") return trade(view, seat, hopes, partners);
  if (view.phase === "build") return { move: build(view, seat, hopes) };
  return { move: keep(turn, view, weights), reason: { key: "together" } };
}

export function advise(turn: Turn<Chinatown>, weights = WEIGHTS): Advice<Move, Reason> {
  return adviseWith(turn, weights, (view, seat) => approachable(view, seat, APPROACHES));
}

/** A hint may suggest a trade with anyone. Bots limit their offers, and are often ready before a person begins. */
export function adviseAPerson(turn: Turn<Chinatown>): Advice<Move, Reason> {
  return adviseWith(turn, WEIGHTS, ({ players }, seat) =>
    range(players.length).filter((other) => other !== seat),
  );
}
