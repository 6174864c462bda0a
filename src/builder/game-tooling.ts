// What the commands need of a game beside its table. A game gives its own part of that in tooling/index.ts.

import type { ZodType } from "zod";
import type { Chance } from "../engine/chance";
import type { Network, Picker } from "../engine/network";
import type { Seat, Turn } from "../engine/types";
import type { TableGame } from "../table/table-game";
import type { TableTypes } from "../table/ui/controls";
import type { Box, Point } from "../table/ui/pieces";
import type { Solid } from "./art/solids";
import type { Svg } from "./art/svg";
import type { TextBox } from "./art/text";
import type { Catalogue } from "./messages/tree";
import type { Mod } from "./mods/chosen";

/** Fills a box with the middle of a person's scan. */
export type ScanPicture = (box: TextBox) => Svg;

/** One card of a sheet. */
export interface Face {
  /** A mod's image of this name takes the face's place. */
  id: string;
  /**
   * The ids whose scans this face is drawn from, such as that of the same card's larger face. `draw` gets the
   * first that a mod has. If the face's own id is listed, a scan of another shape is drawn from too.
   */
  like?: readonly string[];
  draw: (scan?: ScanPicture) => Svg | Promise<Svg>;
}

/** The faces fill it row by row, and all have the same size. */
export interface FaceSheet {
  columns: number;
  rows: number;
  faces: readonly Face[];
}

/**
 * Functions that draw PNG files and make solids. A game's art/index.ts default-exports a function from its
 * messages to this.
 */
export interface Art {
  /** Each name in the table's `images` is here, or among the `sheets`. */
  images: Record<string, () => Promise<Buffer>>;
  sheets?: Record<string, FaceSheet>;
  /** By an image's name, the area of its board that a mod's scan covers, where that is not all of it. */
  scanAreas?: Record<string, { board: Box; area: Box }>;
  /** One for each of the table's `models`, by its name. */
  models?: Record<string, () => Solid>;
  /** The picture in TTS's list of saves. The default shows the title. */
  thumbnail?: () => Promise<Buffer>;
}

export interface NotebookPage {
  title: string;
  body: string;
}

/** How a game's scenario files are read and judged. */
export interface ScenarioTooling<T extends TableTypes> {
  /** Reads a scenario's `position` into a state. */
  position: (options: T["options"], chance: Chance) => ZodType<T["state"]>;
  /** What a scenario's `expect` is compared with. */
  summary: (state: T["state"]) => Record<string, unknown>;
  /** Converts an alternative spelling of a name in a move to the schema's. */
  respell?: (word: string) => string;
}

/** How a test finds the clicks for a move that takes more than one. */
export interface Clicking<T extends TableTypes> {
  /** Whether a draft is on the way to a move. */
  leadsTo?: (draft: T["draft"], move: T["move"]) => boolean;
  /**
   * Scores how close a draft is to a move. If several steps lead toward the move, the highest score is taken.
   */
  progress?: (draft: T["draft"], move: T["move"]) => number;
  /** Where a card from the hand is dropped to play it, in a game that has one such place. */
  playsAt?: Point;
}

/** What `balance` reads from the games of a table whose players take cards and activate them. */
export interface Balance<T extends TableTypes> {
  cards: readonly { id: string; name: string }[];
  /** Returns the seats in starting order. Called on a game that has just been set up. */
  startingOrder: (state: T["state"]) => readonly Seat[];
  offered: (state: T["state"]) => readonly string[];
  taken: (move: T["move"]) => string | undefined;
  activated: (move: T["move"]) => string | undefined;
  /** Returns the final scores, indexed by seat. */
  scores: (state: T["state"]) => number[];
}

export type Weights = Record<string, number>;

/** What `tune` needs. The weights are in the game's bots/weights.ts. */
export interface Tuning<T extends TableTypes> {
  weights: Weights;
  /** `weights` is typed `never` because only the game knows its keys. */
  advise: (turn: Turn<T>, weights: never) => { move: T["move"] };
  /**
   * Lists the moves that `advise` picks from. Provide it if each score is a sum of weights, measured in
   * percentage points of winning chance.
   */
  rate?: (turn: Turn<T>, weights: never) => { move: T["move"]; score: number }[];
  /** The player counts that tuning cycles through. */
  players: readonly number[];
  /** Returns the final scores, indexed by seat and scaled so that a typical lead is about 1. */
  scores: (state: T["state"]) => number[];
}

export interface KindOfGame<T extends TableTypes> {
  players: number;
  options?: Partial<T["options"]>;
}

/** What `tune` needs for a bot that picks moves with a network. The network is in the game's bots/network.ts. */
export interface Learning<T extends TableTypes> {
  network: () => Network;
  advise: (turn: Turn<T>, pick: Picker) => { move: T["move"] };
  /** Each game of training is one of these. The options that it leaves out are drawn at random. */
  games: readonly KindOfGame<T>[];
}

/** The cells that `grid` measures. */
export interface Grid<T extends TableTypes> {
  /** Every combination of these options is played. Each of the others is changed by itself. */
  crossed: readonly string[];
  /** Whether an option makes no difference to play, given the other options. */
  isMoot?: (options: T["options"], key: string) => boolean;
  /** How many times a fair share the strong bot should win. The default is 1.25 with two players, and else 1.5. */
  goal?: (options: T["options"]) => number;
}

/** Fixed ways to play, among which `challenge` and `tune` search for one that beats the strong bot. */
export interface Plans<T extends TableTypes, Plan = never> {
  /** The games in which `tune` plays against plans. Each has a search of its own. */
  arenas: readonly KindOfGame<T>[];
  invent: (options: T["options"], luck: Chance) => Plan;
  /** Returns a copy of the plan with one small change. */
  change: (plan: Plan, options: T["options"], luck: Chance) => Plan;
  follow: (plan: Plan, turn: Turn<T>) => T["move"];
  describe: (plan: Plan) => string;
}

/** Only the game knows what a plan is, so the commands see its type as `never`. */
export function definePlans<T extends TableTypes, Plan>(plans: Plans<T, Plan>): Plans<T> {
  return plans as unknown as Plans<T>;
}

/** Every field is optional. `Text` is the type of the game's messages on Node. */
export interface ToolingDefinition<T extends TableTypes, Text> {
  /** The data that a record's hash covers. Pass a Set for a list whose order does not matter. */
  data?: unknown;
  /** What the game read from its data files. Its script gets it, translated, as `TABLEWRIGHT_DATA`. */
  dataForLua?: object;
  scenarios?: Partial<ScenarioTooling<T>>;
  notebook?: (text: Text) => NotebookPage[];
  /** How long a game usually takes. */
  minutes?: number;
  /** Paragraphs that say which of the game's data is not that of the printed game. */
  ownDesign?: (text: Text) => string[];
  clicking?: Clicking<T>;
  balance?: Balance<T>;
  tuning?: Tuning<T>;
  learning?: Learning<T>;
  grid?: Grid<T>;
  plans?: Plans<T>;
}

/** A game's tooling/index.ts exports the result as its default. */
export function defineTooling<T extends TableTypes, Text = never>(
  tooling: ToolingDefinition<T, Text>,
): ToolingDefinition<T, Text> {
  return tooling;
}

/** All that the commands need of one game in one language, with the defaults filled in. */
export interface GameTooling extends Omit<
  ToolingDefinition<TableTypes, never>,
  "scenarios" | "notebook" | "ownDesign"
> {
  folder: string;
  mod: Mod | undefined;
  table: TableGame<TableTypes>;
  catalogue: Catalogue;
  scenarios: ScenarioTooling<TableTypes>;
  /** For the Workshop: what the game is about, and who designed it. */
  about: { pitch: string; credit: string };
  notebook: () => NotebookPage[];
  ownDesign: () => string[];
}
