// What a game hands to the table: a picture made of pieces, labels and controls, and what each control means.
// Places are in world units, with +x to the reader's right and +z away from the reader.
import type { Codec } from "../engine/codec";
import type { Game, GameTypes, NamedBot, OptionValue, Seat, Turn } from "../engine/game";
import type { PlayerColor } from "../tts/colors";
import type { Rgba } from "../tts/save";
import type { TableWords } from "./text/words";

export type { PlayerColor, Rgba };

export interface TableTypes extends GameTypes {
  /** A choice that a player has begun and not finished. */
  draft: object;
  /** How a player has laid out their own pieces. */
  arrangement: object;
  /** What the table keeps of past events, to show them. */
  recap: object;
  /** Something that can be clicked, whose meaning depends on who clicks it. */
  target: object;
}

export interface Point {
  x: number;
  z: number;
}

/** A rectangle, by its middle. */
export interface Box extends Point {
  width: number;
  depth: number;
}

export interface Sheet {
  /** TTS's key for it, from 1. */
  key: number;
  image: string;
  back: string;
  columns: number;
  rows: number;
}

/** What a piece is. A piece whose look gets another `id` is replaced; anything else changes in place. */
export type Look = { id: string } & (
  | { form: "card"; sheet: Sheet; slot: number; scale: number }
  | { form: "tile"; image: string; width: number; depth: number; round: boolean }
  | { form: "die"; size: number; tint: Rgba }
  | { form: "block"; width: number; height: number; depth: number; tint: Rgba }
  | { form: "hand"; color: PlayerColor; width: number }
);

export interface Piece extends Point {
  /** Stable from one drawing to the next, and unique on the table. It is not secret, and holds no space. */
  key: string;
  look: Look;
  /** The height of its underside above the table. */
  lift: number;
  name: string;
  tooltip: string;
  /** Scenery cannot be pointed at, a fixed piece is locked, and a loose one can be picked up. */
  grip: "scenery" | "fixed" | "loose";
  border?: Rgba;
  /** Degrees clockwise from upright. */
  turn?: number;
  /** The face that a die shows. */
  face?: number;
  /** A die hops whenever this changes, so that a repeated face still looks rolled. */
  toss?: number;
  /** It lies in this colour's hand, where TTS chooses its place, and is hidden from all others wherever it is dragged. */
  heldBy?: PlayerColor;
}

export interface Label extends Box {
  text: string;
  /** The height of a line of text. A text too long for the box gets less. */
  size: number;
  color: Rgba;
  /** Its height above the table, if it lies over cards. */
  lift?: number;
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
  | { kind: "point"; target: T["target"]; about?: Seat; idle?: boolean; prefers?: T["move"] }
  /** Its meaning is worked out at the click, with the seat's secrets. */
  | { kind: "consult"; seat: Seat; target: T["target"] }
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
export type Meaning<T extends TableTypes> = Intent<T> | Question<T> | string;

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
export interface Cell<T extends TableTypes> {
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
  cells: Cell<T>[];
  /** The rest of the drawing, in steps of a piece or so. The table spreads them over frames. */
  steps: DrawingStep[];
}

export interface SeatInfo {
  place: number;
  /** Safe to show, and unlike every other seat's. */
  name: string;
  away: boolean;
  bot: boolean;
  /** A bot's place in the game's list of bots. */
  level: number | undefined;
}

/** All that the public scene may know. It holds no secret, since everyone sees the table. */
export interface Stage<T extends TableTypes> {
  /** A spectator's view. There is none in the lobby. */
  view: T["view"] | undefined;
  options: T["options"];
  seats: SeatInfo[];
  /** Less those that are secret. */
  drafts: Partial<Record<Seat, T["draft"]>>;
  arrangements: Partial<Record<Seat, T["arrangement"]>>;
  recap: T["recap"];
  quickPlay: boolean;
  hintsOff: boolean;
  vote: { seat: Seat; waiting: readonly Seat[] } | undefined;
  /** The game's pause is running. */
  isPaused: boolean;
  /** By place: the games won since its player sat down, this one included. */
  wins: readonly number[];
  status: Status;
}

/** What one seat knows of a game that has started. */
export interface Desk<T extends TableTypes> {
  seat: Seat;
  view: T["view"];
  draft: T["draft"] | undefined;
  arrangement: T["arrangement"] | undefined;
  seats: readonly SeatInfo[];
}

export type HeldCard = Pick<Piece, "look" | "name" | "tooltip">;

/** How a game shows each player what is theirs alone. A panel must never be the only way to act. @noSelf */
export interface Secrets<T extends TableTypes> {
  isSecret: (draft: T["draft"]) => boolean;
  /** Everyone sees how many there are. */
  hand: (desk: Desk<T>) => HeldCard[];
  /** What it means to drag a card out of the hand. */
  playCard: (desk: Desk<T>, index: number, point: Point) => Meaning<T>;
  /** The most cells that `panel` draws. */
  cells: number;
  /** It lies under every player's panel, so it is drawn once, and from what is public. */
  backdrop?: Omit<Area<T>, "key"> & { cells: number };
  panel: (desk: Desk<T>, drawing: Drawing<T>) => void;
  /** All that `hand` and `panel` depend on, beside the seat. */
  inputs: (desk: Desk<T>) => readonly unknown[];
}

/** Whose turn it is, and what to do. */
export interface Status {
  headline: string;
  prompt: string;
}

/** A part of the table. `draw` adds a few items at once, and leaves any more to its steps. @noSelf */
export interface Area<T extends TableTypes> {
  key: string;
  draw: (stage: Stage<T>, drawing: Drawing<T>) => void;
  /** All that the drawing depends on. While these values stay the same it is not drawn again. */
  inputs?: (stage: Stage<T>) => readonly unknown[] | undefined;
}

/** Where one player can sit. */
export interface Place {
  color: PlayerColor;
  /** The middle of its hand zone, off the table's edge. */
  hand: Point;
  /** The way its player looks: 0 from the −z side, 90 from −x, 270 from +x. */
  facing: number;
  /** Of its hand zone, where hands can be large. */
  handWidth?: number;
}

/** What a game's sentences need to know. */
export interface Cast<T extends TableTypes> {
  names: readonly string[];
  options: T["options"];
}

/** One line of chat. A headline also shows in the middle of the screen. */
export interface Line {
  text: string;
  seat?: Seat;
  headline?: boolean;
}

export interface OptionWords {
  name: string;
  values: readonly { label: string; tooltip: string }[];
}

/** The words that shared code needs from a game. @noSelf */
export interface GameWords<T extends TableTypes> {
  table: TableWords;
  title: string;
  /** The label of the control that starts the game. */
  start: string;
  option: (key: string) => OptionWords;
  event: (event: T["event"], cast: Cast<T>) => Line | undefined;
  refusal: (refusal: T["refusal"], cast: Cast<T>) => string;
  /** A short name for a move, such as "Buy Mine". It is shown to everyone when the move is undone. */
  move: (move: T["move"], cast: Cast<T>) => string;
}

export interface Hotkey<T extends TableTypes> {
  label: string;
  move: T["move"];
  /** It does what a click on this does, which may be more than the move. */
  target?: T["target"];
}

/** A short wait after some moves, in which no bot moves and some moves are not yet offered. @noSelf */
export interface Pause<T extends TableTypes> {
  seconds: number;
  /** Of the state after a move. */
  isDue: (state: T["state"]) => boolean;
  /** Why a move has to wait for the end of it, if it has to. */
  refusal: (move: T["move"]) => string | undefined;
}

/** A game as the table runs it. @noSelf */
export interface TableGame<T extends TableTypes> {
  rules: Game<T>;
  words: GameWords<T>;
  size: { width: number; depth: number };
  felt: Rgba;
  places: readonly Place[];
  /** Every image that a look can name. */
  images: readonly string[];
  /** Redrawn in this order, so what players look at first comes first. */
  areas: readonly Area<T>[];
  /** A move that starting the game also makes, for the first seat. */
  opening?: T["move"];
  /** Two free columns: for Undo, Repair and the rest, and for the vote on a take-back. */
  controls: { tools: Box; vote: Box };
  hotkeys: readonly Hotkey<T>[];
  /** `random`, `greedy` and `strong`. */
  bots: readonly NamedBot<T>[];
  /** What `strong` would do, for its player alone. */
  hint: (turn: Turn<T>, cast: Cast<T>) => string;
  /** Whether turn order is drawn by lot, and not that of joining. */
  shufflesSeats?: (options: T["options"]) => boolean;
  /** Turn order goes round the places from player 1, and is not that of joining. */
  seatsClockwise?: boolean;
  /** Rematches keep a tally of wins. */
  keepsTally?: boolean;
  pause?: Pause<T>;

  draftCodec: Codec<T["draft"]>;
  arrangementCodec: Codec<T["arrangement"]>;
  recapCodec: Codec<T["recap"]>;
  newRecap: () => T["recap"];
  remember: (recap: T["recap"], events: readonly T["event"][]) => void;

  status: (stage: Omit<Stage<T>, "status">, view: T["view"]) => Status;
  /**
   * What it means when the player of these seats drops a piece or throws a die, or why it means nothing.
   * Dice that are thrown together are one gesture, and `dice` says how many they are.
   */
  drop: (stage: Stage<T>, key: string, point: Point, seats: readonly Seat[], dice?: number) => Meaning<T>;

  /** Of a `point` or `consult` control. */
  meaning?: (desk: Desk<T>, target: T["target"]) => Meaning<T>;
  secrets?: Secrets<T>;
  /** What is left of a seat's draft after its own move. Usually nothing is. */
  draftAfter?: (draft: T["draft"], move: T["move"], state: T["state"]) => T["draft"] | undefined;
  /** What is left of anyone's draft after an undo within the phase. Usually nothing is. */
  draftAfterUndo?: (draft: T["draft"], state: T["state"]) => T["draft"] | undefined;
  /** How Undo makes up for an undoable move that others have moved after, if it can. */
  retract?: (desk: Desk<T>, move: T["move"]) => Meaning<T> | undefined;
  /** The move that quick play makes, where that is not simply a seat's only one. */
  forced?: (state: T["state"], seat: Seat) => T["move"] | undefined;
  /** Runs over several frames before an automatic move, and changes nothing. The rules remember what it works out. */
  prepare?: (state: T["state"]) => void;
  /** The move that the host may make for an absent player. */
  absentMove?: (state: T["state"], seat: Seat) => T["move"] | undefined;
  /** How long a bot waits before a move, where that is not a second. */
  botFrames?: (state: T["state"], seat: Seat) => number;
}
