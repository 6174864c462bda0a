// How the turn passes, and what the action cards do on the way.

import { at, placesByFewest, type Seat, winnersOf } from "tablewright";
import { aimsBack, type Card, powerOf, RANKS, strengthOf, SUITS } from "./cards";
import { MAX_RESHUFFLES, type Open, type Pending, type Play, type State } from "./state";
import { type Doing, drawCards } from "./stock";

/** Gives the seat that is `steps` further in the direction of play. A step of −1 gives the previous seat. */
export function seatAfter({ waits, clockwise }: Open, seat: Seat, steps = 1): Seat {
  return (seat + (clockwise ? steps : -steps) + 2 * waits.length) % waits.length;
}

/** Gives the seat that a card affects when `seat` plays it. */
export function targetOf(open: Open, seat: Seat, card: Card): Seat {
  return seatAfter(open, seat, aimsBack(card, open.options.ruleSet) ? -1 : 1);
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
export function effectOf({ options, pending, waits }: Open, { card, choice }: Play): Pending | undefined {
  switch (powerOf(card, options.ruleSet)) {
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

export function applyCard(doing: Doing, play: Play): void {
  const { state, log } = doing;
  const { current: seat, options, pending } = state;
  const power = powerOf(play.card, options.ruleSet);
  const effect = effectOf(state, play);
  if (effect !== undefined) {
    const target = targetOf(state, seat, play.card);
    state.pending = effect;
    logEffect(doing, effect, target);
    passTurnTo(doing, target);
    return;
  }
  if (pending?.kind === "demand" && power === "demand") log("demandOver");
  if (pending?.kind === "suit" || power === "demand") state.pending = undefined;
  if (power === "reverse" && state.hands.length > 2) {
    state.clockwise = !state.clockwise;
    log(state.clockwise ? "clockwise" : "anticlockwise");
  }
  if (power === "skip") {
    state.current = seatAfter(state, seat);
    log("skipped", { player: state.current });
  }
  endTurn(doing);
}

export function finish({ state, log }: Doing): void {
  const counts = state.hands.map((hand) => hand.length);
  const blocked = !counts.includes(0);
  state.pending = undefined;
  state.exposed = undefined;
  state.drawn = undefined;
  log(blocked ? "blocked" : "won", { players: winnersOf(placesByFewest(counts)), count: MAX_RESHUFFLES });
}
