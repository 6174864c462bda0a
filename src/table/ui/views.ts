// What a game's table code may know: everything public, or all that one seat knows.

import type { Game, Seat } from "../../engine/types";
import type { TableWords } from "../messages/words";
import type { Drawing, TableTypes } from "./controls";
import type { Piece } from "./pieces";
import type { ButtonWords } from "./widgets";

/** What a message needs to be put into words. */
export interface MessageContext<T extends TableTypes> {
  rules: Game<T>;
  words: GameWords<T>;
  text: T["text"];
  /** The players' names, by seat. */
  names: readonly string[];
  options: T["options"];
}

/** One line of chat. */
export interface Line {
  text: string;
  /** The line gets this player's colour. */
  seat: Seat | undefined;
  /** The line also shows in the middle of the screen. */
  headline: boolean;
  audience: readonly Seat[] | undefined;
}

export interface OptionWords {
  name: string;
  values: readonly { label: string; tooltip: string }[];
}

/** A named set of options. `key` names its words under `presets` in the game's messages. */
export interface Preset<T extends TableTypes> {
  key: string;
  options: T["options"];
}

export interface PresetWords extends ButtonWords {
  /** It stands beside the button, in one or two short lines. */
  summary: string;
}

/** The words that shared code needs from a game. @noSelf */
export interface GameWords<T extends TableTypes> {
  table: TableWords;
  title: string;
  /** The button that starts the game. */
  start: ButtonWords;
  option: (key: string) => OptionWords;
  preset: (key: string) => PresetWords;
  lines: (events: readonly T["event"][], context: MessageContext<T>) => Line[];
  refusal: (refusal: T["refusal"], context: MessageContext<T>) => string;
  /** A short name for a move, such as "Buy Mine". It is shown to everyone when the move is undone. */
  move: (move: T["move"], context: MessageContext<T>) => string;
}

export interface SeatInfo {
  place: number;
  /** The name is safe to show, and differs from every other seat's. */
  name: string;
  away: boolean;
  bot: boolean;
  /** The bot's index in the game's list of bots, or undefined for a person. */
  level: number | undefined;
}

/** Everything that a game's areas may know. It holds no secret, since everyone sees the table. */
export interface PublicView<T extends TableTypes> extends MessageContext<T> {
  /** A spectator's view. There is none in the lobby. */
  view: T["view"] | undefined;
  /** The seats that play is waiting for. */
  awaited: readonly Seat[];
  /** The seats in first place, once the game is over. */
  winners: readonly Seat[];
  seats: SeatInfo[];
  /** Unfinished choices, without the secret ones. */
  drafts: Partial<Record<Seat, T["draft"]>>;
  arrangements: Partial<Record<Seat, T["arrangement"]>>;
  recap: T["recap"];
  presets: readonly Preset<T>[];
  /** Whether the lobby shows the single options, which lie behind the presets. */
  showsOptions: boolean;
  hintsOff: boolean;
  vote: { seat: Seat; waiting: readonly Seat[] } | undefined;
  /** Whether a reaction window is open. */
  isPaused: boolean;
  /** The games that each place's player has won since sitting down, including this one. */
  wins: readonly number[];
  status: Status;
}

/** The public view of a game that has started. */
export type InPlay<T extends TableTypes> = PublicView<T> & { view: T["view"] };

/** What one seat knows of a game that has started. */
export interface SeatView<T extends TableTypes> extends MessageContext<T> {
  seat: Seat;
  view: T["view"];
  draft: T["draft"] | undefined;
  arrangement: T["arrangement"] | undefined;
  arrangements: PublicView<T>["arrangements"];
  seats: readonly SeatInfo[];
}

export type HeldCard = Pick<Piece, "appearance" | "name" | "tooltip">;

/** Whose turn it is, and what to do. */
export interface Status {
  headline: string;
  prompt: string;
}

/** A part of the table. `draw` should add only a few items itself, and defer the rest to steps. @noSelf */
export interface Area<T extends TableTypes> {
  key: string;
  draw: (publicView: PublicView<T>, drawing: Drawing<T>) => void;
  /** All that the drawing depends on. While these values stay the same it is not drawn again. */
  inputs?: (publicView: PublicView<T>) => readonly unknown[] | undefined;
}
