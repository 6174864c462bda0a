// A game as the table runs it: its definition with every default filled in, and its messages in one language.

import type { Schema } from "../engine/schema";
import type { Game, NamedBot, Seat, Turn } from "../engine/types";
import type { Rgba } from "../tts/save";
import type { GestureResult, TableTypes } from "./ui/controls";
import type { Spot } from "./ui/lights";
import type { Box, Model, Place, Point } from "./ui/pieces";
import type { Ui } from "./ui/ui";
import type {
  Area,
  GameWords,
  HeldCard,
  MessageContext,
  Preset,
  PublicView,
  SeatInfo,
  SeatView,
  Status,
} from "./ui/views";

export interface Hotkey<T extends TableTypes> {
  label: string;
  move: T["move"];
  /** The hotkey does what a click on this target does, which may be more than the move. */
  target?: T["target"];
}

/**
 * How a game shows each player their private information. A panel must never be the only way to act.
 * @noSelf
 */
export interface Secrets<T extends TableTypes> {
  /** A secret draft is left out of the public view. */
  isSecret: (draft: T["draft"]) => boolean;
  /** The cards in the player's hand. Everyone sees how many there are. */
  hand: (seatView: SeatView<T>) => HeldCard[];
  /** What it means to drag a card out of the hand. */
  playCard: (seatView: SeatView<T>, index: number, point: Point) => GestureResult<T>;
  /** The most screen buttons that `panel` draws. */
  screenButtons: number;
  /** The backdrop lies under every player's panel, so it is drawn once and from public information only. */
  backdrop?: { screenButtons: number; draw: (ui: Ui<T>) => void; inputs?: Area<T>["inputs"] };
  /** Draws on the player's own screen. */
  panel: (ui: Ui<T>, seatView: SeatView<T>) => void;
  /** Marks on the table that this player alone sees, such as where their cards let them play. At most 12 show. */
  lights?: (ui: Ui<T>, seatView: SeatView<T>, light: (spot: Spot) => void) => void;
  /** All that `hand`, `lights` and `panel` depend on, apart from the seat. */
  inputs: (seatView: SeatView<T>) => readonly unknown[];
}

/** A short wait after some moves, so that people can react. No bot moves meanwhile. @noSelf */
export interface ReactionWindow<T extends TableTypes> {
  seconds: number;
  /** Whether the state after a move calls for the wait. */
  isDue: (state: T["state"]) => boolean;
  /** Returns why a move must wait until the window has closed, or undefined if it need not. */
  refusal: (move: T["move"], text: T["text"]) => string | undefined;
}

/** What only some games need of the table. Each is off unless a game names it. @noSelf */
export interface Features<T extends TableTypes> {
  /** Turn order goes round the table from player 1, or is random. The default is the order of joining. */
  turnOrder?: (options: T["options"]) => "joining" | "clockwise" | "random";
  /** The seats of a new game in turn order. By default they go round from the first seat that is to move. */
  startingOrder?: (state: T["state"]) => readonly Seat[];
  /** Starting the game also makes this move for the first seat. */
  openingMove?: T["move"];
  /** Rematches keep a tally of wins. With `dealer`, the deal moves on, and `setup` gets the next dealer. */
  rematchSeries?: { dealer?: (state: T["state"]) => Seat };
  reactionWindow?: ReactionWindow<T>;
  /** For a game in which seats act at once, so that one player's Undo leaves the others alone. */
  simultaneousUndo?: {
    /** Returns what Undo does instead of rewinding, when others have moved since an undoable move. */
    retract?: (seatView: SeatView<T>, move: T["move"]) => GestureResult<T> | undefined;
    /**
     * Returns what remains of a seat's draft after an undo within the same phase. By default, the draft is
     * dropped.
     */
    keepDraft?: (draft: T["draft"], state: T["state"]) => T["draft"] | undefined;
  };
}

/** The table itself, and where the players and the table's own buttons are. @noSelf */
export interface Seating {
  size: { width: number; depth: number };
  felt: Rgba;
  /** There is one place for each seat that the game can have. */
  places: readonly Place[];
  /**
   * Free boxes for the vote on a take-back, and for the table's own buttons. `tools` is a column for Undo, Hint
   * and Menu. With `menu` in its place, each player's board has Undo and Hint, from `drawTools`.
   */
  controls: { vote: Box } & ({ tools: Box } | { menu: Box });
  /**
   * Moves the places and the controls as the players require. It must return the same object while they stay
   * where they are. In a game with secrets, they must stay where they are from the deal to the end.
   */
  arranged?: (party: Party) => Pick<Seating, "places" | "controls">;
}

/** Who is at the table. There is no `view` in the lobby. */
export interface Party {
  seats: readonly SeatInfo[];
  view: unknown;
}

/** One line of help, for a player who meets a kind of decision for the first time. @noSelf */
export interface Lesson<T extends TableTypes> {
  isDue: (view: T["view"], seat: Seat) => boolean;
  text: (text: T["text"]) => string;
}

/** The moves that the table makes without a click. @noSelf */
export interface Autoplay<T extends TableTypes> {
  /** The move that quick play makes. By default it is a seat's only legal move, unless that rolls dice. */
  forced?: (state: T["state"], seat: Seat) => T["move"] | undefined;
  /** The move that the host may make for an absent player. */
  absentMove?: (state: T["state"], seat: Seat) => T["move"] | undefined;
  /** Narrows what the Easy bot picks from, so that it plays like a beginner and never looks broken. */
  easyMoves?: (moves: readonly T["move"][], turn: Turn<T>) => readonly T["move"][];
  /** How many frames a bot waits before a move, at the normal pace. The default is 60, which is a second. */
  botFrames?: (state: T["state"], seat: Seat) => number;
  /** How much a bot may `spend` in one frame. The default is 11,000, which leaves room for costly clicks. */
  thinkingAllowance?: number;
}

/** @noSelf */
export interface TableGame<T extends TableTypes> extends Seating, Autoplay<T> {
  rules: Game<T>;
  text: T["text"];
  words: GameWords<T>;
  /** The name of the mod that the table was built with. */
  mod: string | undefined;
  features: Features<T>;
  images: readonly string[];
  models: readonly Model[];
  areas: readonly Area<T>[];
  hotkeys: readonly Hotkey<T>[];
  /** `random`, `greedy` and `strong`, which the lobby calls Easy, Normal and Hard. */
  bots: readonly NamedBot<T>[];
  hint: (turn: Turn<T>, context: MessageContext<T>) => { text: string; move: T["move"] };
  spotOf?: (seatView: SeatView<T>, move: T["move"]) => Spot | undefined;
  presets: readonly Preset<T>[];
  lessons: readonly Lesson<T>[];
  news?: (recap: T["recap"], seat: Seat, context: MessageContext<T>) => string | undefined;
  draftSchema: Schema<T["draft"]>;
  draftAfter?: (draft: T["draft"], move: T["move"], state: T["state"]) => T["draft"] | undefined;
  arrangementSchema: Schema<T["arrangement"]>;
  recapSchema: Schema<T["recap"]>;
  newRecap: () => T["recap"];
  remember: (recap: T["recap"], events: readonly T["event"][]) => void;
  /** It is called only once the game has started. */
  status: (publicView: PublicView<T>) => Status;
  drop: (
    publicView: PublicView<T>,
    key: string,
    point: Point,
    seats: readonly Seat[],
    dice?: number,
  ) => GestureResult<T>;
  click?: (seatView: SeatView<T>, target: T["target"]) => GestureResult<T>;
  secrets?: Secrets<T>;
}

/** Where the places and their hand zones are for this party. */
export function placesOf(seating: Seating, party: Party): readonly Place[] {
  return (seating.arranged?.(party) ?? seating).places;
}

export function contextFor<T extends TableTypes>(
  { rules, words, text }: Pick<TableGame<T>, "rules" | "words" | "text">,
  names: readonly string[],
  options: T["options"],
): MessageContext<T> {
  return { rules, words, text, names, options };
}
