// How the turn passes, and what the action cards do on the way.

import { at, placesByFewest, type Seat, winnersOf } from "tablewright";
import { aimsBack, type Card, choicesFor, type Power, powerOf, RANKS, strengthOf, SUITS } from "./cards";
import { playedAs } from "./playable";
import { MAX_RESHUFFLES, type Open, type Pending, type Play, type State } from "./state";
import { type Doing, drawCards } from "./stock";

/** Gives the seat that is `steps` further in the direction of play. A step of −1 gives the previous seat. */
export function seatAfter({ waits, clockwise }: Open, seat: Seat, steps = 1): Seat {
  return (seat + (clockwise ? steps : -steps) + 2 * waits.length) % waits.length;
}

/** Gives the seat that a card affects when `seat` plays it. */
export function targetOf(open: Open, seat: Seat, card: Card): Seat {
  return seatAfter(open, seat, aimsBack(card, open.options) ? -1 : 1);
}

function isOver({ phase }: State): boolean {
  return phase === "over";
}

export function suffer(doing: Doing, due: number, reason: "attack" | "slip"): void {
  const seat = doing.state.current;
  const count = drawCards(doing, seat, due);
  doing.log(count === due ? "drew" : "drewTooFew", { player: seat, count, due, reason });
}

function countDownDemand({ state, log }: Doing): void {
  const { pending } = state;
  if (pending?.kind !== "demand") return;
  state.pending = pending.turnsLeft > 1 ? { ...pending, turnsLeft: pending.turnsLeft - 1 } : undefined;
  if (state.pending === undefined) log("demandOver");
}

/** A player misses this turn, and `count` more. */
export function miss({ state, log }: Doing, player: Seat, count: number): void {
  state.waits[player] = count;
  log(count === 0 ? "missed" : "missedWithMore", { player, count });
}

/** The current player misses this turn, and takes whatever was aimed at them. */
function missTurn(doing: Doing): void {
  const { state } = doing;
  const { pending, current, waits } = state;
  miss(doing, current, at(waits, current) - 1 + (pending?.kind === "wait" ? pending.turns : 0));
  if (pending?.kind === "attack") suffer(doing, pending.cards, "attack");
  if (pending?.kind === "attack" || pending?.kind === "wait") state.pending = undefined;
}

function passTurnTo(doing: Doing, next: Seat): void {
  const { state } = doing;
  state.phase = "turn";
  state.drawn = undefined;
  state.current = next;
  while (at(state.waits, state.current) > 0) {
    missTurn(doing);
    if (isOver(state)) return;
    countDownDemand(doing);
    state.current = seatAfter(state, state.current);
  }
}

export function endTurn(doing: Doing): void {
  if (isOver(doing.state)) return;
  countDownDemand(doing);
  passTurnTo(doing, seatAfter(doing.state, doing.state.current));
}

/** The effect that a card makes or adds to. */
export function effectOf({ options, pending, waits }: Open, play: Play): Pending | undefined {
  const [card, { choice }] = [playedAs(play), play];
  switch (powerOf(card, options)) {
    case "attack":
      return { kind: "attack", cards: strengthOf(card) + (pending?.kind === "attack" ? pending.cards : 0) };
    case "wait":
      return { kind: "wait", turns: 1 + (pending?.kind === "wait" ? pending.turns : 0) };
    case "demand": {
      const rank = RANKS.find((each) => each === choice);
      return rank === undefined ? undefined : { kind: "demand", rank, turnsLeft: waits.length };
    }
    case "suit": {
      const suit = SUITS.find((each) => each === choice);
      return suit === undefined ? undefined : { kind: "suit", suit };
    }
    default:
      return undefined;
  }
}

/** An attack or a wait names its target, and a demand or a suit names the player who asks for it. */
function logEffect({ seat, log }: Doing, effect: Pending, target: Seat): void {
  if (effect.kind === "attack") log("attack", { player: target, count: effect.cards });
  else if (effect.kind === "wait") log("wait", { player: target, count: effect.turns });
  else if (effect.kind === "demand") log("demand", { player: seat, rank: effect.rank });
  else log("suit", { player: seat, suit: effect.suit });
}

/** Each Skip passes over one more of the other players, and never over its own. */
function skip({ state, seat, log }: Doing, count: number): void {
  for (let left = count; left > 0; left--) {
    const next = seatAfter(state, state.current);
    state.current = next === seat ? seatAfter(state, next) : next;
    log("skipped", { player: state.current });
  }
}

/** Does what a card does when it starts no effect of its own. */
function applyAtOnce({ state, seat, log }: Doing, power: Power): void {
  const kind = state.pending?.kind;
  const cancels = kind === "attack" && power === "cancel";
  if (cancels) log("cancelled", { player: seat });
  if (kind === "demand" && power === "demand") log("demandOver");
  if (cancels || kind === "suit" || power === "demand") state.pending = undefined;
  if (power === "reverse" && state.hands.length > 2) {
    state.clockwise = !state.clockwise;
    log(state.clockwise ? "clockwise" : "anticlockwise");
  }
}

/** The effects of a set add up, and its last card aims them and ends the turn. */
export function applyCard(doing: Doing, play: Play): void {
  const { state, seat } = doing;
  const card = playedAs(play);
  const power = powerOf(card, state.options);
  const effect = play.more && choicesFor(card, state.options).length > 0 ? undefined : effectOf(state, play);
  const played = state.inSet + 1;
  state.inSet = play.more ? played : 0;
  if (effect === undefined) applyAtOnce(doing, power);
  else state.pending = effect;
  if (play.more) return;
  if (effect === undefined) {
    if (power === "skip") skip(doing, played);
    endTurn(doing);
    return;
  }
  const target = targetOf(state, seat, card);
  logEffect(doing, effect, target);
  passTurnTo(doing, target);
}

export function finish({ state, log }: Doing): void {
  const counts = state.hands.map((hand) => hand.length);
  const blocked = !counts.includes(0);
  state.pending = undefined;
  state.exposed = undefined;
  state.drawn = undefined;
  state.inSet = 0;
  log(blocked ? "blocked" : "won", { players: winnersOf(placesByFewest(counts)), count: MAX_RESHUFFLES });
}
