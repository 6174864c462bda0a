// What a game draws with. A `Ui` knows everything that is public, and collects what one area of the table
// shows.

import { encode } from "../../engine/codec";
import { range } from "../../engine/lists";
import type { Game, Seat } from "../../engine/types";
import type { Rgba } from "../../tts/save";
import type { Control, Drawing, Intent, ScreenButton, TableTypes } from "./controls";
import type { Appearance, Box, Piece, Point } from "./pieces";
import type { Area, GameWords, PublicView, SeatInfo, Status } from "./views";
import {
  BOARD_TOP,
  button,
  type ButtonStyle,
  type ButtonWords,
  inSteps,
  lying,
  type Named,
  PAPER,
  scenery,
  STYLE,
} from "./widgets";
import { moveName } from "./wording";

/** A card or a coin that lies this far below the top of the table is out of sight. */
const SUNKEN = 0.35;

/** Overrides for the words and style of a `moveButton`. */
export interface MoveButtonOptions extends Partial<ButtonWords> {
  style?: ButtonStyle;
}

/** `View` includes `undefined` in an area that is also drawn in the lobby. */
export class Ui<
  T extends TableTypes,
  View extends T["view"] | undefined = T["view"],
> implements PublicView<T> {
  readonly rules: Game<T>;
  readonly words: GameWords<T>;
  readonly text: T["text"];
  readonly names: readonly string[];
  readonly options: T["options"];
  readonly view: View;
  readonly awaited: readonly Seat[];
  readonly winners: readonly Seat[];
  readonly seats: SeatInfo[];
  readonly drafts: PublicView<T>["drafts"];
  readonly arrangements: PublicView<T>["arrangements"];
  readonly recap: T["recap"];
  readonly presets: PublicView<T>["presets"];
  readonly showsOptions: boolean;
  readonly hintsOff: boolean;
  readonly vote: PublicView<T>["vote"];
  readonly isPaused: boolean;
  readonly wins: readonly number[];
  readonly status: Status;

  constructor(
    publicView: PublicView<T>,
    private readonly drawing: Drawing<T>,
  ) {
    this.rules = publicView.rules;
    this.words = publicView.words;
    this.text = publicView.text;
    this.names = publicView.names;
    this.options = publicView.options;
    this.view = publicView.view as View;
    this.awaited = publicView.awaited;
    this.winners = publicView.winners;
    this.seats = publicView.seats;
    this.drafts = publicView.drafts;
    this.arrangements = publicView.arrangements;
    this.recap = publicView.recap;
    this.presets = publicView.presets;
    this.showsOptions = publicView.showsOptions;
    this.hintsOff = publicView.hintsOff;
    this.vote = publicView.vote;
    this.isPaused = publicView.isPaused;
    this.wins = publicView.wins;
    this.status = publicView.status;
  }

  /** Whether the game has started, so that there is a view. */
  isInPlay(): this is Ui<T> {
    return this.view !== undefined;
  }

  /** Writes a text into a box. `size` is the height of a line, and shrinks if the text does not fit. */
  label(box: Box, text: string, size: number, color: Rgba, lift?: number): void {
    this.drawing.labels.push({
      x: box.x,
      z: box.z,
      width: box.width,
      depth: box.depth,
      text,
      size,
      color,
      lift,
    });
  }

  piece(piece: Piece): void {
    this.drawing.pieces.push(piece);
  }

  /**
   * Shows something travel from the piece with the key `from` to a point, where it sinks out of sight. It
   * travels once, when a drawing first has this `key`.
   */
  travel(key: string, appearance: Appearance, from: string, to: Point): void {
    const traveller = scenery(key, appearance, to, -SUNKEN);
    traveller.from = from;
    this.piece(traveller);
  }

  /**
   * A die that fills a box. It tumbles whenever `toss` changes, so that the same face twice still looks rolled.
   */
  die(key: string, box: Box, words: Named, face: number, toss: number): void {
    const appearance: Appearance = {
      id: `die-${Math.floor(box.width * 100)}`,
      form: "die",
      size: box.width,
      tint: PAPER,
    };
    this.drawing.pieces.push({ ...lying(key, appearance, box, words), face, toss });
  }

  /** A flat block of one colour that fills a box. Labels and buttons can lie on it. */
  block(key: string, box: Box, color: Rgba, lift = BOARD_TOP): void {
    const { width, depth } = box;
    // A block cannot change its size or colour in place, so both are part of its id.
    const numbers = [width, depth, color.r, color.g, color.b].map((each) => Math.floor(each * 255));
    const id = `block-${numbers.join("-")}`;
    this.piece(
      scenery(key, { id, form: "block", width, depth, height: BOARD_TOP / 2, tint: color }, box, lift),
    );
  }

  /**
   * Adds a button. `key` must be unique in the area. Change the result to set the button's other properties.
   */
  button(
    key: string,
    box: Box,
    words: ButtonWords,
    style: ButtonStyle,
    intent: Intent<T>,
    lift?: number,
  ): Control<T> {
    const control = button(key, box, words, style, intent, lift);
    this.drawing.controls.push(control);
    return control;
  }

  /** Adds a control that was made earlier, such as one that is kept between redraws. */
  control(control: Control<T>): void {
    this.drawing.controls.push(control);
  }

  /**
   * Adds a button for a move while an awaited seat can make it. The move's `check` must need nothing secret.
   */
  moveButton(box: Box, move: T["move"], options: MoveButtonOptions = {}): void {
    const { view, rules } = this;
    const seat =
      view === undefined
        ? undefined
        : this.awaited.find((each) => rules.checkIn(view, each, move) === undefined);
    if (seat === undefined) return;
    const words = {
      label: options.label ?? moveName(this, move),
      tooltip: options.tooltip ?? moveName(this, move),
    };
    this.button(`move_${encode(rules.moveSchema, move)}`, box, words, options.style ?? STYLE.main, {
      kind: "move",
      seat,
      move,
    });
  }

  /** Adds a button to a player's own screen. Only the panels in `secrets` can have these. */
  screenButton(screenButton: ScreenButton<T>): void {
    this.drawing.screenButtons.push(screenButton);
  }

  /** Defers some drawing, so that the table can spread it over frames. `cost` estimates its instructions. */
  step(run: () => void, cost?: number): void {
    this.drawing.steps.push({ count: 1, run, cost });
  }

  /** Draws each item in a step of its own. */
  each<Item>(items: readonly Item[], draw: (item: Item, index: number) => void): void {
    inSteps(this.drawing, items, draw);
  }

  /** Works like `each`, for items that are far more expensive to draw than a plain piece. */
  eachCosting<Item>(cost: number, items: readonly Item[], draw: (item: Item, index: number) => void): void {
    inSteps(this.drawing, items, draw, cost);
  }
}

/** A `Ui` in the lobby or in a game. */
export type LobbyUi<T extends TableTypes> = Ui<T, T["view"] | undefined>;

/** Makes a `Ui` whose view is defined. The caller must make sure that the game has started. */
export function uiInPlay<T extends TableTypes>(publicView: PublicView<T>, drawing: Drawing<T>): Ui<T> {
  return new Ui<T>(publicView, drawing);
}

/** @noSelf */
export interface AreaOptions<T extends TableTypes> {
  /** The number of areas to make, such as one for each place. Each gets its index. The default is 1. */
  count?: number;
  /** All that the drawing depends on. While these values stay the same, the area is not drawn again. */
  inputs?: (publicView: PublicView<T>, index: number) => readonly unknown[] | undefined;
}

/** A part of the table that is drawn in the lobby as well as in a game. */
export function lobbyArea<T extends TableTypes>(
  name: string,
  draw: (ui: LobbyUi<T>, index: number) => void,
  { count = 1, inputs }: AreaOptions<T> = {},
): Area<T>[] {
  return range(count).map((index) => ({
    key: `${name}${index}`,
    inputs: (publicView) => inputs?.(publicView, index),
    draw: (publicView, drawing) => draw(new Ui(publicView, drawing), index),
  }));
}

/** A part of the table that is drawn once the game has started. */
export function area<T extends TableTypes>(
  name: string,
  draw: (ui: Ui<T>, index: number) => void,
  options?: AreaOptions<T>,
): Area<T>[] {
  const drawInPlay = (ui: LobbyUi<T>, index: number): void => {
    if (ui.isInPlay()) draw(ui, index);
  };
  return lobbyArea(name, drawInPlay, options);
}
