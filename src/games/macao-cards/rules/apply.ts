// What a legal move does.
import type { Chance } from "../../../engine/chance";
import type { Seat } from "../../../engine/game";
import { at, placesByFewest, without } from "../../../engine/lists";
import { aimsBack, FACES, matches, powerOf, RANKS, strengthOf, SUITS } from "./cards";
import { isMisannounced, isPlayable, threatIn, topOf } from "./check";
import { type Doing, drawCards, drawUntil } from "./stock";
import type { Event, Move, Open, Pending, Play, State } from "./types";

/** The seat that is so many on in the direction of play. −1 is the previous one. */
export function seatAfter({ waits, clockwise }: Open, seat: Seat, steps = 1): Seat {
  return (seat + (clockwise ? steps : -steps) + 2 * waits.length) % waits.length;
}

function isOver({ phase }: State): boolean {
  return phase === "over";
}

function suffer(doing: Doing, due: number, reason: "attack" | "slip"): void {
  const seat = doing.state.current;
  const count = drawCards(doing, seat, due);
  doing.events.push({ key: "drew", seat, count, due, reason });
}

function countDownDemand({ state, events }: Doing): void {
  const { pending } = state;
  if (pending?.kind !== "demand") return;
  state.pending = pending.turnsLeft > 1 ? { ...pending, turnsLeft: pending.turnsLeft - 1 } : undefined;
  if (state.pending === undefined) events.push({ key: "demandOver" });
}

/** The current player misses this turn, and takes whatever was aimed at them. */
function missTurn(doing: Doing): void {
  const { state, events } = doing;
  const { pending, current, waits } = state;
  waits[current] = at(waits, current) - 1 + (pending?.kind === "wait" ? pending.turns : 0);
  events.push({ key: "missed", seat: current, left: at(waits, current) });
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

function endTurn(doing: Doing): void {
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

function applyCard(doing: Doing, play: Play): void {
  const { state, events } = doing;
  const { current: seat, options, pending } = state;
  const power = powerOf(play.card, options.ruleSet);
  const effect = effectOf(state, play);
  if (effect !== undefined) {
    const target = seatAfter(state, seat, aimsBack(play.card, options.ruleSet) ? -1 : 1);
    state.pending = effect;
    events.push({ key: "effect", seat: threatIn(state) === undefined ? seat : target, pending: effect });
    passTurnTo(doing, target);
    return;
  }
  if (pending?.kind === "demand" && power === "demand") events.push({ key: "demandOver" });
  if (pending?.kind === "suit" || power === "demand") state.pending = undefined;
  if (power === "reverse" && state.hands.length > 2) {
    state.clockwise = !state.clockwise;
    events.push({ key: "reversed", clockwise: state.clockwise });
  }
  if (power === "skip") {
    state.current = seatAfter(state, seat);
    events.push({ key: "skipped", seat: state.current });
  }
  endTurn(doing);
}

function playCard(doing: Doing, play: Play): void {
  const { state, events } = doing;
  const { current: seat, hands, options } = state;
  const { card } = play;
  hands[seat] = without(at(hands, seat), card);
  state.pile.push(card);
  events.push({
    key: "played",
    seat,
    card,
    said: options.announce === "auto" ? FACES[card].rank : play.announced,
  });
  if (isMisannounced(state, play)) suffer(doing, 1, "slip");
  const left = at(hands, seat).length;
  if (left === 0) state.phase = "over";
  if (isOver(state)) return;
  if (left === 1 && play.call) events.push({ key: "called", seat });
  else if (left === 1) state.exposed = seat;
  applyCard(doing, play);
}

function draw(doing: Doing, untilMatch: boolean): void {
  const { state, events } = doing;
  const { current: seat } = state;
  const [top, isBasic] = [topOf(state), state.options.ruleSet === "basic"];
  const cards = drawUntil(doing, seat, (card) => !isBasic || !untilMatch || matches(card, top));
  const [card] = cards;
  if (card !== undefined)
    events.push({ key: "drew", seat, count: cards.length, due: cards.length, reason: "turn" });
  if (isBasic || card === undefined) return;
  if (isPlayable(state, card)) {
    state.phase = "drawn";
    state.drawn = card;
  } else endTurn(doing);
}

function accept(doing: Doing): void {
  const { state, events } = doing;
  const { pending, current } = state;
  state.pending = undefined;
  if (pending?.kind === "attack") suffer(doing, pending.cards, "attack");
  if (pending?.kind === "wait") {
    state.waits[current] = pending.turns - 1;
    events.push({ key: "missed", seat: current, left: pending.turns - 1 });
  }
  endTurn(doing);
}

function catchOut(doing: Doing, seat: Seat, target: Seat): void {
  const due = doing.state.options.callPenalty;
  const count = drawCards(doing, target, due);
  doing.events.push({ key: "caught", seat, target, count, due });
}

function finish({ state, events }: Doing): void {
  const counts = state.hands.map((hand) => hand.length);
  const blocked = !counts.includes(0);
  state.pending = undefined;
  state.exposed = undefined;
  state.drawn = undefined;
  events.push({ key: "ended", blocked, ranking: placesByFewest(counts) });
}

export function apply(state: State, seat: Seat, move: Move, chance: Chance): Event[] {
  const doing: Doing = { state, chance, events: [] };
  const { exposed } = state;
  // Every legal move ends it: a call, a catch, or another player's turn.
  state.exposed = undefined;
  if (move.move === "play") playCard(doing, move);
  else if (move.move === "draw") draw(doing, move.untilMatch);
  else if (move.move === "accept") accept(doing);
  else if (move.move === "call") doing.events.push({ key: "called", seat });
  else if (move.move === "catch") catchOut(doing, seat, exposed ?? seat);
  else {
    doing.events.push({ key: "passed", seat });
    endTurn(doing);
  }
  if (isOver(state)) finish(doing);
  return doing.events;
}
