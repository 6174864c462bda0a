// The sampler is a small game that uses every feature of a table, so that the TTS adapter can be tested once.
// A turn: roll a die, and perhaps roll again. Score its face, or play a card and score that. Fill the hand, or pass.
// After the last round the table counts each hand by itself.
import type { Chance } from "../../../engine/chance";
import { between, flag, list, oneOf, optional, struct, upTo, variants, whole } from "../../../engine/codec";
import type { Finality, Game, GameEvent, Ranking, Seat } from "../../../engine/game";
import { at, range, sum, without } from "../../../engine/lists";

export const MAX_PLAYERS = 4;
export const CARDS = 60;
export const HAND_SIZE = 3;
const ROUNDS = [8, 3];
const PHASES = ["roll", "choose", "end", "count", "over"] as const;

export type Options = { rounds: number };

export interface State {
  options: Options;
  phase: (typeof PHASES)[number];
  current: Seat;
  round: number;
  die: number;
  hasRerolled: boolean;
  top: number | undefined;
  stock: number[];
  hands: number[][];
  scores: number[];
}

export interface View extends Omit<State, "stock" | "hands"> {
  hand: number[];
  handSizes: number[];
}

export type Move =
  { move: "roll" | "reroll" | "keep" | "pass" | "draw" | "count" } | { move: "play"; card: number };

export interface Event extends GameEvent {
  key: "rolled" | "scored" | "drew" | "ended";
  seat: Seat;
  amount: number;
}

export interface Sampler {
  state: State;
  move: Move;
  options: Options;
  view: View;
  event: Event;
  refusal: { key: "notYourTurn" | "notNow" };
}

export const cardCodec = upTo(CARDS - 1);

export function pointsOf(card: number): number {
  return (card % 6) + 1;
}

export function cardOf(move: Move): number | undefined {
  return move.move === "play" ? move.card : undefined;
}

/** Of the player whose turn it is. The plainest comes first. */
export function movesWith(
  { phase, hasRerolled }: Pick<State, "phase" | "hasRerolled">,
  hand: readonly number[],
): Move[] {
  if (phase === "roll" || phase === "count") return [{ move: phase }];
  if (phase === "end") return [{ move: hand.length < HAND_SIZE ? "draw" : "pass" }];
  if (phase === "over") return [];
  const first: Move[] = hasRerolled ? [{ move: "keep" }] : [{ move: "keep" }, { move: "reroll" }];
  return first.concat(hand.map((card): Move => ({ move: "play", card })));
}

function moves(state: State, seat: Seat): Move[] {
  return seat === state.current ? movesWith(state, at(state.hands, seat)) : [];
}

function score(state: State, seat: Seat, amount: number): Event {
  state.scores[seat] = at(state.scores, seat) + amount;
  return { key: "scored", seat, amount };
}

function passTurn(state: State): void {
  state.current = (state.current + 1) % state.hands.length;
  if (state.current === 0) state.round += 1;
  state.phase = state.round > state.options.rounds ? "count" : "roll";
}

function countHand(state: State, seat: Seat): Event[] {
  const scored = score(state, seat, sum(at(state.hands, seat).map((card) => pointsOf(card))));
  if (seat + 1 < state.hands.length) state.current += 1;
  else state.phase = "over";
  return state.phase === "over" ? [scored, { key: "ended", seat, amount: 0 }] : [scored];
}

function apply(state: State, seat: Seat, move: Move, chance: Chance): Event[] {
  const hand = at(state.hands, seat);
  switch (move.move) {
    case "roll":
    case "reroll":
      state.die = chance.die();
      state.hasRerolled = move.move === "reroll";
      state.phase = "choose";
      return [{ key: "rolled", seat, amount: state.die }];
    case "keep":
      state.phase = "end";
      return [score(state, seat, state.die)];
    case "play":
      state.hands[seat] = without(hand, move.card);
      state.top = move.card;
      state.phase = "end";
      return [score(state, seat, pointsOf(move.card))];
    case "draw": {
      const card = state.stock.pop() ?? 0;
      state.hands[seat] = hand.concat([card]);
      passTurn(state);
      return [{ key: "drew", seat, amount: card, audience: [seat] }];
    }
    case "pass":
      passTurn(state);
      return [];
    case "count":
      return countHand(state, seat);
  }
}

const FINALITY: Record<Move["move"], Finality> = {
  roll: "random",
  reroll: "random",
  keep: "undoable",
  play: "final",
  pass: "final",
  draw: "revealing",
  count: "revealing",
};

function result({ phase, scores }: State): Ranking | undefined {
  return phase === "over" ? scores.map((own) => scores.filter((other) => other > own).length + 1) : undefined;
}

export const sampler: Game<Sampler> = {
  id: "sampler",
  rulesVersion: 1,
  minPlayers: 2,
  maxPlayers: MAX_PLAYERS,
  options: [{ key: "rounds", values: ROUNDS }],
  stateCodec: struct<State>()([
    ["options", struct<Options>()([["rounds", oneOf(ROUNDS)]])],
    ["phase", oneOf(PHASES)],
    ["current", upTo(MAX_PLAYERS - 1)],
    ["round", whole],
    ["die", between(1, 6)],
    ["hasRerolled", flag],
    ["top", optional(cardCodec)],
    ["stock", list(cardCodec, CARDS)],
    ["hands", list(list(cardCodec, HAND_SIZE), MAX_PLAYERS)],
    ["scores", list(whole, MAX_PLAYERS)],
  ]),
  moveCodec: variants<"move", Move>("move", ["roll", "reroll", "keep", "play", "pass", "draw", "count"], {
    play: [["card", cardCodec]],
  }),
  setup: (players, options, chance) => {
    const stock = range(CARDS);
    chance.shuffle(stock);
    const hands = range(players).map(() => stock.splice(0, HAND_SIZE));
    const scores = hands.map(() => 0);
    const top = stock.pop();
    return {
      options,
      phase: "roll",
      current: 0,
      round: 1,
      die: 1,
      hasRerolled: false,
      top,
      stock,
      hands,
      scores,
    };
  },
  players: ({ hands }) => hands.length,
  actors: ({ phase, current }) => (phase === "over" ? [] : [current]),
  moves,
  automatic: ({ phase }) => (phase === "count" ? { move: "count" } : undefined),
  check: (state, seat, move) => {
    if (seat !== state.current) return { key: "notYourTurn" };
    const isLegal = moves(state, seat).some(
      (each) => each.move === move.move && cardOf(each) === cardOf(move),
    );
    return isLegal ? undefined : { key: "notNow" };
  },
  apply,
  finality: (_state, _seat, { move }) => FINALITY[move],
  view: ({ options, phase, current, round, die, hasRerolled, top, scores, hands }, viewer) => {
    const hand = viewer === "spectator" ? [] : at(hands, viewer);
    const handSizes = hands.map((each) => each.length);
    return { options, phase, current, round, die, hasRerolled, top, scores, hand, handSizes };
  },
  result,
  fault: ({ current, hands }) => (current < hands.length ? undefined : "a seat is missing"),
};
