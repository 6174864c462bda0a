// The stored form of the state and of moves.
import { between, flag, list, oneOf, optional, struct, upTo, variants } from "../../../engine/codec";
import { optionsCodec } from "../../../engine/options";
import { DEMANDED_RANKS, DEMANDS, MAX_CARDS, PACK, RANKS, SUITS } from "./cards";
import {
  type MacaoCards,
  MAX_PLAYERS,
  MAX_RESHUFFLES,
  type Move,
  OPTIONS,
  type Pending,
  PHASES,
  type State,
} from "./types";

export const CHOICES = DEMANDS.concat(SUITS);
/** Far above what two packs can stack up. */
const MAX_EFFECT = 1000;

export const cardCodec = oneOf(PACK);
export const rankCodec = oneOf(RANKS);
const cards = list(cardCodec, MAX_CARDS);
const seat = upTo(MAX_PLAYERS - 1);
const effectSize = between(1, MAX_EFFECT);

const pending = variants<"kind", Pending>("kind", ["attack", "wait", "demand", "suit"], {
  attack: [["cards", effectSize]],
  wait: [["turns", effectSize]],
  demand: [
    ["rank", oneOf(DEMANDED_RANKS)],
    ["turnsLeft", between(1, MAX_PLAYERS)],
  ],
  suit: [["suit", oneOf(SUITS)]],
});

export const stateCodec = struct<State>()([
  ["options", optionsCodec<MacaoCards>({ options: OPTIONS })],
  ["phase", oneOf(PHASES)],
  ["dealer", seat],
  ["current", seat],
  ["clockwise", flag],
  ["pending", optional(pending)],
  ["waits", list(upTo(MAX_EFFECT), MAX_PLAYERS)],
  ["exposed", optional(seat)],
  ["reshuffles", upTo(MAX_RESHUFFLES)],
  ["drawn", optional(cardCodec)],
  ["hands", list(cards, MAX_PLAYERS)],
  ["pile", cards],
  ["stock", cards],
]);

export const moveCodec = variants<"move", Move>("move", ["play", "draw", "pass", "accept", "call", "catch"], {
  play: [
    ["card", cardCodec],
    ["choice", optional(oneOf(CHOICES))],
    ["announced", optional(rankCodec)],
    ["call", flag],
  ],
  draw: [["untilMatch", flag]],
});
