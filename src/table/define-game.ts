// What a game's author writes in game.ts. Everything but the rules, the seating and the areas has a default.

import type { Schema } from "../engine/schema";
import type { Advice, Game, GameTypes, Seat, Turn } from "../engine/types";
import type { TextOf } from "./messages/words";
import type { Autoplay, Features, Hotkey, Lesson, Seating, Secrets, TableGame } from "./table-game";
import type { GestureResult, TableTypes } from "./ui/controls";
import type { Model, Point } from "./ui/pieces";
import type { Area, InPlay, MessageContext, OptionWords, PublicView, SeatView, Status } from "./ui/views";
import type { Formatters } from "./ui/wording";

/** The types that a game's table adds to those of its rules. Each is optional. */
type UiTypes = Partial<Pick<TableTypes, "draft" | "arrangement" | "recap" | "target">>;

/** All the types of a game at the table. */
export type TableOf<Rules extends GameTypes, Own extends UiTypes = object> = Rules & {
  draft: Own extends { draft: infer Draft extends object } ? Draft : never;
  arrangement: Own extends { arrangement: infer Arrangement extends object } ? Arrangement : object;
  recap: Own extends { recap: infer Recap extends object } ? Recap : object;
  target: Own extends { target: infer Target extends object } ? Target : never;
  text: TextOf<Rules["messages"]>;
};

/** The information that a hint's text can use. */
export type HintView<T extends TableTypes> = MessageContext<T> & { seat: Seat; view: T["view"] };

/** A bot that is left out plays like the next weaker one. The weakest picks any legal move. @noSelf */
export interface Bots<T extends TableTypes, Reason> {
  /** The Normal bot. */
  greedy?: (turn: Turn<T>) => T["move"];
  /** The Hard bot. Hint gives its advice. */
  strong?: (turn: Turn<T>) => Advice<T["move"], Reason>;
  /** The advice for a person, where it differs from what the Hard bot would do. */
  adviser?: (turn: Turn<T>) => Advice<T["move"], Reason>;
  /** Puts the advice into words. By default, a hint is the name of the move. */
  hint?: (advice: Advice<T["move"], Reason>, seen: HintView<T>) => string;
}

/** @noSelf */
export interface UiDefinition<T extends TableTypes> {
  /** `seatsAroundTable` returns a complete seating, with the players' boards and the lobby. */
  seating: Seating & { areas?: readonly Area<T>[] };
  /** Each is made by `area` or `lobbyArea`. They are redrawn in this order. */
  areas: readonly (readonly Area<T>[])[];
  /** The name of every image that a piece can show. The game's art draws them. */
  images?: readonly string[];
  /** Every model that a piece can show. The game's art makes them. */
  models?: readonly Model[];
  /** Whose turn it is, and what to do. The default names the player, or the winner. */
  status?: (publicView: InPlay<T>) => Status;
  /** The events that also show in the middle of the screen. */
  headlines?: readonly T["event"]["key"][];
  hotkeys?: readonly Omit<Hotkey<T>, "label">[];
  /** The words of the options that `options` in the messages does not spell out value by value. */
  optionWords?: (text: T["text"]) => Partial<Record<keyof T["options"], OptionWords>>;
  /** Named sets of options, which the lobby offers first. An option that one leaves out has its default. */
  presets?: readonly { key: string; options: Partial<T["options"]> }[];
  /** A player gets the first one that is due and new to them. Saves know them by position, so add at the end. */
  lessons?: readonly Lesson<T>[];
  /** Where the next click toward a move is. A hint lights that spot, for its player alone. */
  spotOf?: TableGame<T>["spotOf"];
  /** What a click on a target means for the player who makes it. */
  click?: (seatView: SeatView<T>, target: T["target"]) => GestureResult<T>;
  /**
   * What it means when the player of these seats drops a loose piece or throws a die.
   * Dice that are thrown together are one gesture, and `dice` says how many they are.
   */
  drop?: (
    publicView: PublicView<T>,
    key: string,
    point: Point,
    seats: readonly Seat[],
    dice?: number,
  ) => GestureResult<T>;
  /**
   * A choice that takes several clicks. It is saved, and a move of its seat ends it unless `afterMove` keeps
   * it.
   */
  draft?: { schema: Schema<T["draft"]>; afterMove?: TableGame<T>["draftAfter"] };
  /** How a player has laid out their own pieces. */
  arrangement?: Schema<T["arrangement"]>;
  /** What the table keeps of past events, to show them. */
  recap?: {
    schema: Schema<T["recap"]>;
    initial: () => T["recap"];
    remember: (recap: T["recap"], event: T["event"]) => void;
    /** Sums up in one line what has changed since a seat's last turn. Its player gets it with their call. */
    news?: TableGame<T>["news"];
  };
  secrets?: Secrets<T>;
}

export interface GameDefinition<T extends TableTypes, Reason = never> {
  rules: Game<T>;
  ui: UiDefinition<T>;
  /**
   * They turn the values of events, refusals and move names into words, such as a card's id into its name.
   */
  formatters?: Formatters<T>;
  bots?: Bots<T, Reason>;
  autoplay?: Autoplay<T>;
  features?: Features<T>;
}

/** Defines a game. The game's game.ts must export the result as its default. */
export function defineGame<Rules extends GameTypes, Own extends UiTypes = object, Reason = never>(
  definition: { rules: Game<Rules> } & Omit<GameDefinition<TableOf<Rules, Own>, Reason>, "rules">,
): GameDefinition<TableOf<Rules, Own>, Reason> {
  return definition as never;
}
