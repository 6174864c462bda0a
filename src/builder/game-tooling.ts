// What the commands need of a game beside its table. A game gives its own part of that in tooling/index.ts.

import type { ZodType } from "zod";
import type { Chance } from "../engine/chance";
import type { Seat, Turn } from "../engine/types";
import type { TableGame } from "../table/table-game";
import type { TableTypes } from "../table/ui/controls";
import type { Point } from "../table/ui/pieces";
import type { Catalogue } from "./messages/tree";

/** Makers of PNG files. A game's art/index.ts exports, as its default, a function from its messages to these. */
export interface Art {
  /** One for each name in the table's `images`. */
  images: Record<string, () => Promise<Buffer>>;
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
  /** Turns another way of writing a name in a move into the schema's own. */
  respell?: (word: string) => string;
}

/** How a test finds the clicks for a move that takes more than one. */
export interface Clicking<T extends TableTypes> {
  /** Whether a draft is on the way to a move. */
  leadsTo?: (draft: T["draft"], move: T["move"]) => boolean;
  /** Where many steps lead toward a move: how far a draft has got. The step that gets furthest is taken. */
  progress?: (draft: T["draft"], move: T["move"]) => number;
  /** Where a card from the hand is dropped to play it, in a game that has one such place. */
  playsAt?: Point;
}

/** What `balance` reads from the games of a table whose players take cards and activate them. */
export interface Balance<T extends TableTypes> {
  cards: readonly { id: string; name: string }[];
  /** The seats by their starting place, in a game just set up. */
  startingOrder: (state: T["state"]) => readonly Seat[];
  offered: (state: T["state"]) => readonly string[];
  taken: (move: T["move"]) => string | undefined;
  activated: (move: T["move"]) => string | undefined;
  /** By seat, at the end. */
  scores: (state: T["state"]) => number[];
}

export type Weights = Record<string, number>;

/** What `tune` needs. The weights are in the game's bots/weights.ts. */
export interface Tuning<T extends TableTypes> {
  weights: Weights;
  /** It takes weights with the keys of its own, which only the game can name. */
  advise: (turn: Turn<T>, weights: never) => { move: T["move"] };
  /** Where each score is a sum of weights, in percentage points of a win: the moves that `advise` picks from. */
  rate?: (turn: Turn<T>, weights: never) => { move: T["move"]; score: number }[];
  /** The player counts that it plays, in turn. */
  players: readonly number[];
  /** By seat, at the end. A lead of 1 is about a usual one. */
  scores: (state: T["state"]) => number[];
}

/** All of it is optional. `Text` is the type of the game's messages on Node. */
export interface ToolingDefinition<T extends TableTypes, Text> {
  /** The data that a record's hash covers. Give a list whose order means nothing as a Set. */
  data?: unknown;
  /** What the game read from its data files. Its script gets it, translated, as `TABLEWRIGHT_DATA`. */
  dataForLua?: object;
  scenarios?: Partial<ScenarioTooling<T>>;
  notebook?: (text: Text) => NotebookPage[];
  clicking?: Clicking<T>;
  balance?: Balance<T>;
  tuning?: Tuning<T>;
}

/** A game's tooling/index.ts exports the result as its default. */
export function defineTooling<T extends TableTypes, Text = never>(
  tooling: ToolingDefinition<T, Text>,
): ToolingDefinition<T, Text> {
  return tooling;
}

/** All that the commands need of one game in one language, with the defaults filled in. */
export interface GameTooling extends Omit<ToolingDefinition<TableTypes, never>, "scenarios" | "notebook"> {
  folder: string;
  table: TableGame<TableTypes>;
  catalogue: Catalogue;
  scenarios: ScenarioTooling<TableTypes>;
  /** For the Workshop: what the game is about, and who designed it. */
  about: { pitch: string; credit: string };
  notebook: () => NotebookPage[];
}
