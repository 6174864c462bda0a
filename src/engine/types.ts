import type { Chance } from "./chance";
import type { Schema } from "./schema";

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

/** Something to tell players: the key of a message, with that message's values beside it. */
export interface Message {
  key: string;
}

/** A message for the chat, which a move logs. */
export interface GameEvent extends Message {
  /** The seat that the event is about. Its line in the chat gets that player's colour. */
  player?: Seat;
  /** The only seats that may hear it. Without this, everyone hears it. */
  audience?: readonly Seat[];
  /** Whether this event continues the chat line of the event before it. */
  sameLine?: boolean;
}

/** Each seat's place, from 1. Seats that share a place have the same number. */
export type Ranking = number[];

export const FINALITIES = ["undoable", "final", "random", "revealing"] as const;

/**
 * How far a move can be undone.
 * - `undoable`: its player can undo it alone.
 * - `final`: it ends a turn, so undoing it needs the other players' permission.
 * - `random`: it rolls dice. It cannot be undone, and must be made again if an earlier move is taken back.
 * - `revealing`: it shows something hidden. Neither it nor any earlier move can be undone.
 */
export type Finality = (typeof FINALITIES)[number];

/** What a deal depends on, besides the players, the options and the seed. */
export interface Deal {
  /** The dealer of a rematch, in a game that has one. Without it, the game picks a dealer at random. */
  dealer?: Seat;
  /** The game's `dealOrder` at the time, if its data has changed since. See `asDealt`. */
  dealOrder?: string[];
}

/** The types of one game, in a bundle so that shared code needs only one type parameter. */
export interface GameTypes {
  state: object;
  move: object;
  options: Options;
  view: object;
  event: GameEvent;
  refusal: Message;
  /** The type of the game's English messages. */
  messages: object;
}

/** Who may move now. */
export interface ToAct<Move> {
  /** The list is empty once the game is over. */
  seats: Seat[];
  /** The seats that play is waiting for, the most urgent first. The default is all of `seats`. */
  waitingFor?: Seat[];
  /** Whether the seats that are not waited for may race to move first. If so, their bots move too. */
  isRace?: boolean;
  /** Names the current phase when seats act at once. A change of name ends every seat's pending decision. */
  phase?: string;
  /**
   * A move that nobody chooses, such as one step of a long scoring. The table makes it for the first seat.
   */
  automatic?: Move;
}

/** The rules of a game, as `defineRules` makes them: a few functions over plain data. @noSelf */
export interface Game<T extends GameTypes> {
  id: string;
  rulesVersion: number;
  minPlayers: number;
  maxPlayers: number;
  options: readonly OptionSpec[];
  stateSchema: Schema<T["state"]>;
  moveSchema: Schema<T["move"]>;
  dealOrder?: readonly string[];
  setup: (players: number, options: T["options"], chance: Chance, deal?: Deal) => T["state"];
  players?: (state: T["state"]) => number;
  toAct: (state: T["state"]) => ToAct<T["move"]>;
  /** The legal moves of a seat: all of them, or a sample where there are too many. */
  moves: (state: T["state"], seat: Seat) => T["move"][];
  /** Why a move is illegal, or nothing if it is legal. It changes nothing. */
  check: (state: T["state"], seat: Seat, move: T["move"]) => T["refusal"] | undefined;
  /** Works like `check`, but from a view. For a move with no `when`, it assumes that the seat may act. */
  checkIn: (view: T["view"], seat: Seat, move: T["move"]) => T["refusal"] | undefined;
  /** Changes the state in place. The move must have passed `check`. */
  apply: (state: T["state"], seat: Seat, move: T["move"], chance: Chance) => T["event"][];
  /** How far this move can be undone. It is called before the move is applied. */
  finality: (state: T["state"], seat: Seat, move: T["move"]) => Finality;
  /** Does a move's expensive search ahead of time, over several frames. */
  prepare: (state: T["state"], move: T["move"]) => void;
  /** The message that names a move. */
  nameOf: (move: T["move"]) => Message;
  /** What one viewer may know. It can share objects with the state, so read it and do not keep it. */
  view: (state: T["state"], viewer: Viewer) => T["view"];
  result: (state: T["state"]) => Ranking | undefined;
  fault: (state: T["state"], deal?: Deal) => string | undefined;
}

/** All that a bot is given. */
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

/** A strong bot's choice of move, with an optional short reason for a hint to show. */
export interface Advice<Move, Reason> {
  move: Move;
  reason?: Reason;
}
