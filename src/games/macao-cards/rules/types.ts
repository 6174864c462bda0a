import type { OptionSpec, Ranking, Seat } from "../../../engine/game";
import { type Card, type Choice, type Rank, RULE_SETS, type RuleSet, type Suit } from "./cards";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;
export const HAND_SIZE = 5;
/** The game is blocked when it needs one more. */
export const MAX_RESHUFFLES = 50;

export const OPTIONS: readonly OptionSpec[] = [
  { key: "ruleSet", values: RULE_SETS },
  { key: "announce", values: ["auto", "manual"] },
  { key: "callPenalty", values: [5, 2, 1] },
];

export type Options = { ruleSet: RuleSet; announce: "auto" | "manual"; callPenalty: number };

export const PHASES = ["turn", "drawn", "over"] as const;
export type Phase = (typeof PHASES)[number];

export type Pending =
  | { kind: "attack"; cards: number }
  | { kind: "wait"; turns: number }
  | { kind: "demand"; rank: Rank; turnsLeft: number }
  | { kind: "suit"; suit: Suit };

/** What everyone knows. */
export interface Open {
  options: Options;
  phase: Phase;
  dealer: Seat;
  current: Seat;
  clockwise: boolean;
  /** Its last card is the top. */
  pile: Card[];
  pending: Pending | undefined;
  /** By seat: the turns still to miss. */
  waits: number[];
  exposed: Seat | undefined;
  reshuffles: number;
}

export interface State extends Open {
  /** Each is sorted. */
  hands: Card[][];
  /** Its last card is the next to be drawn. */
  stock: Card[];
  /** In the phase `drawn`. */
  drawn: Card | undefined;
}

export interface View extends Open {
  counts: number[];
  stockSize: number;
  /** The viewer's own, and at the end everyone's. */
  hands: Partial<Record<Seat, readonly Card[]>>;
  /** Only its owner knows it. */
  drawn: Card | undefined;
}

export interface Play {
  move: "play";
  card: Card;
  choice: Choice | undefined;
  announced: Rank | undefined;
  call: boolean;
}

export type Move =
  | Play
  /** In `basic`, `untilMatch` repeats it for as long as it is legal. */
  | { move: "draw"; untilMatch: boolean }
  | { move: "pass" }
  | { move: "accept" }
  | { move: "call" }
  | { move: "catch" };

export type Event =
  /** `said` is the value that was announced. */
  | { key: "played"; seat: Seat; card: Card; said: Rank | undefined }
  /** `count` is less than `due` where the cards ran out. */
  | { key: "drew"; seat: Seat; count: number; due: number; reason: "turn" | "attack" | "slip" }
  | { key: "caught"; seat: Seat; target: Seat; count: number; due: number }
  | { key: "called"; seat: Seat }
  | { key: "passed"; seat: Seat }
  | { key: "skipped"; seat: Seat }
  | { key: "missed"; seat: Seat; left: number }
  | { key: "reversed"; clockwise: boolean }
  /** `seat` is the one whom an attack or a wait is aimed at, and else the one who asks. */
  | { key: "effect"; seat: Seat; pending: Pending }
  | { key: "demandOver" }
  | { key: "reshuffled"; count: number }
  | { key: "ended"; blocked: boolean; ranking: Ranking };

export type Refusal =
  | { key: "over" }
  | { key: "noSeat" }
  | { key: "notYourTurn"; current: Seat }
  | { key: "callFirst" }
  | { key: "notHeld"; card: Card }
  | { key: "notPlayable"; card: Card; top: Card; pending: Pending | undefined }
  | { key: "onlyDrawn"; drawn: Card }
  | { key: "needsChoice"; card: Card }
  | { key: "mustPlay" }
  | { key: "mustDraw" }
  | { key: "mustAnswer"; pending: Pending }
  | { key: "nothingToDraw" }
  | { key: "nothingToAccept" }
  | { key: "notExposed" }
  | { key: "nobodyExposed" }
  | { key: "catchSelf" };

export interface MacaoCards {
  state: State;
  move: Move;
  options: Options;
  view: View;
  event: Event;
  refusal: Refusal;
}
