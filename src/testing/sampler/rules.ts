// The sampler is a small game that uses every feature of a table, so that the TTS adapter can be tested once.
// On a turn, a player rolls a die and may roll again. They score its face, or play a card and score that.
// Then they fill their hand or pass. After the last round the table scores each hand automatically.

import {
  at,
  between,
  defineRules,
  flag,
  type Infer,
  list,
  movesOf,
  oneOf,
  optional,
  optionsOf,
  placesByMost,
  type Play,
  range,
  record,
  type RefusalOf,
  sum,
  type TypesOf,
  upTo,
  whole,
  without,
} from "tablewright";
import type { messages } from "./messages/en";

export const MAX_PLAYERS = 4;
export const CARDS = 60;
export const HAND_SIZE = 3;
const OPTIONS = [{ key: "rounds", values: [8, 3] }] as const;

export const Card = upTo(CARDS - 1);

const State = record(
  ["options", optionsOf(OPTIONS)],
  ["phase", oneOf(["roll", "choose", "end", "count", "over"])],
  ["current", upTo(MAX_PLAYERS - 1)],
  ["round", whole],
  ["die", between(1, 6)],
  ["hasRerolled", flag],
  ["top", optional(Card)],
  ["stock", list(Card, CARDS)],
  ["hands", list(list(Card, HAND_SIZE), MAX_PLAYERS)],
  ["scores", list(whole, MAX_PLAYERS)],
);
export type State = Infer<typeof State>;

export interface View extends Omit<State, "stock" | "hands"> {
  hand: number[];
  handSizes: number[];
}

type Turn = Play<State, typeof messages>;
type Verdict = RefusalOf<typeof messages> | undefined;

const move = movesOf<State, typeof messages, View>();

export function pointsOf(card: number): number {
  return (card % 6) + 1;
}

function onlyIf(isAllowed: boolean): Verdict {
  return isAllowed ? undefined : { key: "notNow" };
}

function roll({ state, seat, chance, log }: Turn): void {
  state.die = chance.die();
  state.hasRerolled = state.phase === "choose";
  state.phase = "choose";
  log("rolled", { player: seat, amount: state.die });
}

function score({ state, seat, log }: Turn, amount: number): void {
  state.scores[seat] = at(state.scores, seat) + amount;
  if (state.phase === "choose") state.phase = "end";
  log("scored", { player: seat, amount });
}

function passTurn({ state }: Turn): void {
  state.current = (state.current + 1) % state.hands.length;
  if (state.current === 0) state.round += 1;
  state.phase = state.round > state.options.rounds ? "count" : "roll";
}

// The simplest move of each phase comes first.
const MOVES = [
  move("roll", [], { check: ({ phase }) => onlyIf(phase === "roll"), undo: "random", apply: roll }),
  move("keep", [], {
    check: ({ phase }) => onlyIf(phase === "choose"),
    undo: "undoable",
    apply: (turn) => score(turn, turn.state.die),
  }),
  move("reroll", [], {
    check: ({ phase, hasRerolled }) => onlyIf(phase === "choose" && !hasRerolled),
    undo: "random",
    apply: roll,
  }),
  move("play", [["card", Card]], {
    check: ({ phase, hand }, { card }) => onlyIf(phase === "choose" && hand.includes(card)),
    choices: ({ hand }, offer) => hand.forEach((card) => offer({ card })),
    apply: (turn, { card }) => {
      const { state, seat } = turn;
      state.hands[seat] = without(at(state.hands, seat), card);
      state.top = card;
      score(turn, pointsOf(card));
    },
  }),
  move("pass", [], {
    check: ({ phase, handSizes }, _move, seat) => onlyIf(phase === "end" && handSizes[seat] === HAND_SIZE),
    apply: passTurn,
  }),
  move("draw", [], {
    check: ({ phase, handSizes }, _move, seat) => onlyIf(phase === "end" && handSizes[seat] !== HAND_SIZE),
    undo: "revealing",
    apply: (turn) => {
      const { state, seat, log } = turn;
      const card = state.stock.pop() ?? 0;
      state.hands[seat] = at(state.hands, seat).concat([card]);
      log("drew", { player: seat, amount: card, audience: [seat] });
      passTurn(turn);
    },
  }),
  move("count", [], {
    check: ({ phase }) => onlyIf(phase === "count"),
    undo: "revealing",
    apply: (turn) => {
      const { state, seat, log } = turn;
      score(turn, sum(at(state.hands, seat).map((card) => pointsOf(card))));
      if (seat + 1 < state.hands.length) state.current += 1;
      else state.phase = "over";
      if (state.phase === "over") log("ended", { player: seat });
    },
  }),
];

export const sampler = defineRules({
  id: "sampler",
  players: [2, MAX_PLAYERS],
  options: OPTIONS,
  state: State,
  moves: MOVES,
  setup: (players, options, chance): State => {
    const stock = range(CARDS);
    chance.shuffle(stock);
    const hands = range(players).map(() => stock.splice(0, HAND_SIZE));
    const [scores, top] = [hands.map(() => 0), stock.pop()];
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
  playerCount: ({ hands }) => hands.length,
  toAct: ({ phase, current }) => {
    if (phase === "count") return { seats: [current], automatic: { move: "count" as const } };
    return phase === "over" ? undefined : current;
  },
  view: ({ options, phase, current, round, die, hasRerolled, top, scores, hands }, viewer) => {
    const hand = viewer === "spectator" ? [] : at(hands, viewer);
    const handSizes = hands.map((each) => each.length);
    return { options, phase, current, round, die, hasRerolled, top, scores, hand, handSizes };
  },
  result: ({ phase, scores }) => (phase === "over" ? placesByMost(scores) : undefined),
  fault: ({ current, hands }) => (current < hands.length ? undefined : "a seat is missing"),
});

export type Sampler = TypesOf<typeof sampler>;
export type Move = Sampler["move"];
