// A move is one record: its fields, when it is legal, what it does, and how far it can be undone.

import type { Chance } from "./chance";
import type { EventOf, HasOwnName, Log, MoveNameOf, RefusalOf } from "./message-types";
import type { RecordOf } from "./schema";
import type { Case, Field } from "./shapes";
import type { Finality, Seat } from "./types";

/** What `apply` works with while a move is made. @noSelf */
export interface Play<State, Messages> {
  state: State;
  /** The seat that makes the move. */
  seat: Seat;
  chance: Chance;
  log: Log<Messages>;
  /** What has been logged so far. */
  events: readonly EventOf<Messages>[];
}

/**
 * The rules of one move. `when`, `check` and `choices` see only the mover's view, so they can leak nothing.
 * @noSelf
 */
export interface MoveRules<State, Messages, View, Values, Move> {
  /**
   * Returns why this seat cannot make a move of this kind now. By default, a seat may when `toAct` names it.
   */
  when?: (view: View, seat: Seat) => RefusalOf<Messages> | undefined;
  /** Returns why the move is illegal with these values. It is called only if `when` has passed. */
  check?: (view: View, move: Move, seat: Seat) => RefusalOf<Messages> | undefined;
  /**
   * Offers the values that may be legal, for the bots. Those that fail `check` are dropped.
   * By default, every combination of the fields' values is offered.
   */
  choices?: (view: View, offer: (values: Values) => void, seat: Seat) => void;
  /** Skips `check` for what `choices` offers, to save time for a move with thousands of choices. */
  choicesAreLegal?: boolean;
  /**
   * How far the move can be undone. A function is called before the move is applied. The default is `final`.
   */
  undo?: Finality | ((state: State, move: Move, seat: Seat) => Finality);
  /**
   * Runs an automatic move's search if that is too long for one frame. It must cache its result for `apply`.
   */
  prepare?: (state: State) => void;
  /** Changes the state in place. */
  apply: (play: Play<State, Messages>, move: Move) => void;
  /** The message that names the move. The default is the one under its own name in `moves`. */
  name?: (move: Move) => MoveNameOf<Messages>;
}

/** A move's record, as `defineRules` takes it. */
export interface MoveRecord<State, Messages, View, Move> extends Case {
  rules: MoveRules<object, object, object, object, object>;
  /** This field is never set. It exists only for type inference. */
  types?: { state: State; messages: Messages; view: View; move: Move };
}

/** The type of a move with this name and these fields. */
export type MoveWith<Name extends string, Fields extends readonly Field[]> = {
  move: Name;
} & RecordOf<Fields>;

/** The compiler shows this name when a move has no message. */
interface NeedsAMessageInMovesOrAName {
  name: unknown;
}

/** Requires a `name` unless the message under the move's own name can describe the move. */
export type Nameable<Messages, Move extends { move: string }> =
  HasOwnName<Messages, Move> extends true ? unknown : NeedsAMessageInMovesOrAName;

/** Makes the record of a move from its name, its fields and its rules. */
export type MoveMaker<State, Messages, View> = <
  const Name extends string,
  const Fields extends readonly Field[],
>(
  name: Name,
  fields: Fields,
  rules: MoveRules<State, Messages, View, RecordOf<Fields>, MoveWith<Name, Fields>> &
    Nameable<Messages, MoveWith<Name, Fields>>,
) => MoveRecord<State, Messages, View, MoveWith<Name, Fields>>;

/** Returns the function that makes one game's moves. `Messages` is the type of its English messages. */
export function movesOf<State, Messages, View = State>(): MoveMaker<State, Messages, View> {
  return (name, fields, rules) => ({ name, fields, rules: rules as never });
}

/** The type of the moves that some records describe. */
export type MoveIn<Records extends readonly { types?: { move: unknown } }[]> = NonNullable<
  Records[number]["types"]
>["move"];

/** Joins lists of move records, such as one for each phase. */
export function allMoves<const Lists extends readonly (readonly unknown[])[]>(
  ...lists: Lists
): Lists[number][number][] {
  return lists.flatMap((records) => records);
}
