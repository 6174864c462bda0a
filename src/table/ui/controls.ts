// What a player can click, and what a click asks the table to do.

import type { GameTypes, OptionValue, Seat } from "../../engine/types";
import type { Rgba } from "../../tts/save";
import type { TextOf } from "../messages/words";
import type { Pace } from "../state/table-state";
import type { Label, Piece } from "./pieces";

export interface TableTypes extends GameTypes {
  /** A choice that a player has begun and not finished. */
  draft: object;
  /** How a player has laid out their own pieces. */
  arrangement: object;
  /** What the table keeps of past events, to show them. */
  recap: object;
  /** Something that can be clicked, whose meaning depends on who clicks it. */
  target: object;
  /** The game's messages in the table's language. */
  text: TextOf<object>;
}

export type Intent<T extends TableTypes> =
  /** `first` is an extra move that the same click makes beforehand. `move` must be legal after it. */
  | { kind: "move"; seat: Seat; move: T["move"]; first?: T["move"] }
  /**
   * Updates the seat's draft, or cancels it if `draft` is undefined. Only its player is told the `note`. With
   * `aside`, the seat's controls and dialogs do not go stale, so they must read the draft when they are used.
   */
  | { kind: "step"; seat: Seat; draft: T["draft"] | undefined; note?: string; aside?: boolean }
  /**
   * Acts for whoever clicks. It goes stale with the decision of the seat that it is `about`. Without `about`
   * it never goes stale, so it may lead to a step but never to a move. An `idle` click only explains why it
   * cannot be used. If the person has several seats, it acts for one that can make the move in `prefers`.
   */
  | { kind: "publicClick"; target: T["target"]; about?: Seat; idle?: boolean; prefers?: T["move"] }
  /** Belongs to one seat. Its result is computed at the click, and may use that seat's secrets. */
  | { kind: "seatClick"; seat: Seat; target: T["target"] }
  /** The host makes the game's `absentMove` for an absent player. */
  | { kind: "moveOn"; absent: Seat }
  | { kind: "arrange"; seat: Seat; arrangement: T["arrangement"] }
  | { kind: "join" | "leave" | "addBot" | "addSelf" | "handOver"; place: number }
  | { kind: "option"; key: string; value: OptionValue }
  | { kind: "vote"; allow: boolean }
  | { kind: "level"; place: number; level: number }
  /** Tells whoever clicks something, and changes nothing. */
  | { kind: "note"; text: string }
  | { kind: "preset"; index: number }
  | { kind: "pace"; pace: Pace }
  | { kind: "quickPlay" | "confirming" | "hints" | "showOptions"; on: boolean }
  | { kind: "start" | "rematch" | "restart" | "undo" | "hint" | "repair" | "menu" };

/** A question for the player, when a gesture could mean more than one thing. */
export interface Question<T extends TableTypes> {
  question: string;
  answers: readonly { label: string; intent: Intent<T> }[];
}

/** The result of a gesture. A string is told only to its player, and changes nothing. */
export type GestureResult<T extends TableTypes> = Intent<T> | Question<T> | string;

export interface Control<T extends TableTypes> extends Label {
  /** Identifies what the control does, and is unique in its area. */
  key: string;
  tooltip: string;
  fill: Rgba;
  intent: Intent<T>;
  /** Turns off double-click filtering, for a control that people click repeatedly to count up. */
  counts?: boolean;
}

/**
 * A box of a panel on the screen. Sizes are whole pixels of a 1920 by 1080 screen, and colours are 0xRRGGBB.
 */
export interface ScreenButton<T extends TableTypes> {
  /**
   * The anchor on both the screen and the button. `right` and `up` are the offset between those two points.
   */
  anchor: "MiddleRight" | "UpperCenter";
  right: number;
  up: number;
  width: number;
  height: number;
  text: string;
  size: number;
  color: number;
  fill: number;
  /** The key and intent work as in a `Control`. Without them, the button cannot be clicked. */
  click?: { key: string; intent: Intent<T> };
}

/** @noSelf */
export interface DrawingStep {
  /** It runs this many times, and gets the number of each. */
  count: number;
  run: (index: number) => void;
  /** The approximate instruction count of each, for a step that is far more expensive than drawing a piece. */
  cost?: number;
}

export interface Drawing<T extends TableTypes> {
  pieces: Piece[];
  labels: Label[];
  controls: Control<T>[];
  /** Only a panel has these. Later buttons are drawn over earlier ones. */
  screenButtons: ScreenButton<T>[];
  /** The rest of the drawing, in steps of a piece or so. The table spreads them over frames. */
  steps: DrawingStep[];
}
