// What a player can click, and what a click asks the table to do.

import type { GameTypes, OptionValue, Seat } from "../../engine/types";
import type { Rgba } from "../../tts/save";
import type { TextOf } from "../messages/words";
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
  /** `first` is a move that the same click makes on the way, after which `move` is sure to be legal. */
  | { kind: "move"; seat: Seat; move: T["move"]; first?: T["move"] }
  /**
   * A step toward a move. No draft cancels the choice. The note is told to its player alone. One that is made
   * `aside` leaves the seat's controls and dialogs good, so they must read the draft when they are used.
   */
  | { kind: "step"; seat: Seat; draft: T["draft"] | undefined; note?: string; aside?: boolean }
  /**
   * For whoever clicks. It goes stale with the decision of the seat that it is `about`. Without one it never
   * does, so it may then mean a step but never a move. An `idle` one only tells why it cannot be used.
   * Of a person's seats it acts for one that can make the move that it `prefers`.
   */
  | { kind: "publicClick"; target: T["target"]; about?: Seat; idle?: boolean; prefers?: T["move"] }
  /** Its meaning is worked out at the click, with the seat's secrets. */
  | { kind: "seatClick"; seat: Seat; target: T["target"] }
  /** The host makes an absent player's plainest move. */
  | { kind: "moveOn"; absent: Seat }
  | { kind: "arrange"; seat: Seat; arrangement: T["arrangement"] }
  | { kind: "join" | "leave" | "addBot" | "addSelf" | "handOver"; place: number }
  | { kind: "option"; key: string; value: OptionValue }
  | { kind: "vote"; allow: boolean }
  | { kind: "level"; place: number; level: number }
  | { kind: "quickPlay" | "hints"; on: boolean }
  | { kind: "start" | "rematch" | "restart" | "undo" | "hint" | "confirming" | "repair" };

/** For a gesture that could mean more than one thing. */
export interface Question<T extends TableTypes> {
  question: string;
  answers: readonly { label: string; intent: Intent<T> }[];
}

/** What a gesture means. Plain text is told to its player alone, and changes nothing. */
export type GestureResult<T extends TableTypes> = Intent<T> | Question<T> | string;

export interface Control<T extends TableTypes> extends Label {
  /** Names its meaning, and is unique in its area. */
  key: string;
  tooltip: string;
  fill: Rgba;
  intent: Intent<T>;
  /** Each click adds one more, so a quick second click is no accident. */
  counts?: boolean;
}

/** A box of a panel on the screen. Sizes are whole pixels of a 1920 by 1080 screen, and colours are 0xRRGGBB. */
export interface ScreenButton<T extends TableTypes> {
  /** The point of the screen, and of the cell, that `right` and `up` lie between. */
  anchor: "MiddleRight" | "UpperCenter";
  right: number;
  up: number;
  width: number;
  height: number;
  text: string;
  size: number;
  color: number;
  fill: number;
  /** As for a control. Without it, the cell cannot be clicked. */
  click?: { key: string; intent: Intent<T> };
}

/** @noSelf */
export interface DrawingStep {
  run: () => void;
  /** Rough instructions, if it is far dearer than a piece. */
  cost?: number;
}

export interface Drawing<T extends TableTypes> {
  pieces: Piece[];
  labels: Label[];
  controls: Control<T>[];
  /** Only for a panel. Later cells lie over earlier ones. */
  screenButtons: ScreenButton<T>[];
  /** The rest of the drawing, in steps of a piece or so. The table spreads them over frames. */
  steps: DrawingStep[];
}
