import type { Chance } from "./chance";
import type { Codec } from "./codec";

/** A player's index in the game, from 0. Who controls it is the table's business. */
export type Seat = number;
export type Viewer = Seat | "spectator";

export type OptionValue = string | number | boolean;
export type Options = Record<string, OptionValue>;

/** An option and its values, the default first. */
export interface OptionSpec {
  key: string;
  values: readonly OptionValue[];
}

/** Something to tell players, as data. The words come from a catalogue. */
export interface Message {
  key: string;
}

export interface GameEvent extends Message {
  /** The only seats that may hear it. Everyone hears an event that names none. */
  audience?: readonly Seat[];
}

/** Each seat's place, from 1. Seats that share a place have the same number. */
export type Ranking = number[];

export const FINALITIES = ["undoable", "final", "random", "revealing"] as const;

/**
 * A `final` move ends a turn or shows something, so going back needs the others' leave. A `random` one stands,
 * and is made again after a take-back. Nothing at all goes back past a `revealing` one.
 */
export type Finality = (typeof FINALITIES)[number];

/** What a deal depends on, beside the players, the options and luck. */
export interface Deal {
  /** It is given in a rematch of a game that has a dealer. Otherwise that game draws one by lot. */
  dealer?: Seat;
  /** The game's `dealOrder` at the time, if its data has changed since. See `asDealt`. */
  dealOrder?: string[];
}

/** The types of one game, in a bundle so that shared code takes one type parameter. */
export interface GameTypes {
  state: object;
  move: object;
  options: Options;
  view: object;
  event: GameEvent;
  refusal: Message;
}

/** The rules of a game: a few functions over plain data. @noSelf */
export interface Game<T extends GameTypes> {
  id: string;
  /** Raised whenever the same seed and moves would give another game. */
  rulesVersion: number;
  minPlayers: number;
  maxPlayers: number;
  options: readonly OptionSpec[];
  stateCodec: Codec<T["state"]>;
  moveCodec: Codec<T["move"]>;

  /** The ids of all that `setup` takes from the game's data, in the order in which it lies before any shuffle. */
  dealOrder?: readonly string[];

  setup: (players: number, options: T["options"], chance: Chance, deal?: Deal) => T["state"];
  /** Who dealt, in a game whose deal moves on with each rematch. */
  dealer?: (state: T["state"]) => Seat;
  players: (state: T["state"]) => number;
  /** Who may move now: several seats while trading or catching, none at the end. */
  actors: (state: T["state"]) => Seat[];
  /** The actors whom play is waiting for, the most pressing first, where that is not all of them. */
  awaited?: (state: T["state"]) => Seat[];
  /** Whether the actors that are not awaited try to get in first, so that their bots move too. */
  isRace?: (state: T["state"]) => boolean;
  /** Where seats act at once: it changes whenever all that they were deciding is over. */
  phase?: (state: T["state"]) => string;
  /** Legal moves: all of them, or a sample where the space is huge. */
  moves: (state: T["state"], seat: Seat) => T["move"][];
  /** The one legal move, where nobody decides it: a step of a long scoring, which the table makes by itself. */
  automatic?: (state: T["state"]) => T["move"] | undefined;
  /** Why a move is illegal. It changes nothing. */
  check: (state: T["state"], seat: Seat, move: T["move"]) => T["refusal"] | undefined;
  /** Changes the state in place. The move has passed `check`. */
  apply: (state: T["state"], seat: Seat, move: T["move"], chance: Chance) => T["event"][];
  /** Of a move that has passed `check`, or will after an undoable one, before it is made. */
  finality: (state: T["state"], seat: Seat, move: T["move"]) => Finality;
  /** What one viewer may know. It can share objects with the state, so it is read and then dropped. */
  view: (state: T["state"], viewer: Viewer) => T["view"];
  result: (state: T["state"]) => Ranking | undefined;
  /** The first broken invariant. It guards loaded games and bot runs. */
  fault: (state: T["state"], deal?: Deal) => string | undefined;
}

export interface Turn<T extends GameTypes> {
  seat: Seat;
  moves: readonly T["move"][];
  view(): T["view"];
  /** A number from 0 to `count - 1`. */
  random(count: number): number;
}

/** A bot never sees the state, so it cannot cheat. */
export type Bot<T extends GameTypes> = (turn: Turn<T>) => T["move"];

export interface NamedBot<T extends GameTypes> {
  name: string;
  play: Bot<T>;
}

/** What a strong bot would do, and for a hint why, where there is a short reason. */
export interface Advice<Move, Reason> {
  move: Move;
  reason?: Reason;
}
