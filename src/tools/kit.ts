import type { ZodType } from "zod";
import type { Seat, Turn } from "../engine/game";
import type { Positions } from "../engine/rules-runner";
import type { Point, TableGame, TableTypes } from "../table/scene";
import type { Sitting } from "../table/sitting";
import type { Party } from "./play/party";
import type { Catalogue } from "./text/catalogues";

/** Makers of PNG files. A game's art/images.ts gives them with `art(say)`. */
export interface Art {
  images: Record<string, () => Promise<Buffer>>;
  thumbnail: () => Promise<Buffer>;
}

/** Brings a freshly loaded table to a point that is worth looking at. */
export type Moment = (party: Party) => Promise<void>;

export interface NotebookPage {
  title: string;
  body: string;
}

/** How a game's scenario files are read and judged. */
export interface ScenarioKit<T extends TableTypes, Position> {
  positions: Positions<T, Position>;
  /** Reads a scenario's `position`. */
  position: (options: T["options"]) => ZodType<Position>;
  /** Reads one of its `moves`, less the seat. */
  move: ZodType<T["move"]>;
  summary: (state: T["state"]) => Record<string, unknown>;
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

/** What only some games have. A shared test of one runs for the games that declare it. */
export type Trait = "secrets" | "private events" | "random moves" | "undoable moves" | "forced moves";

/** All that the tools need of one game in one language. Its tooling/kit.ts gives it with `kitIn`. */
export interface Kit<T extends TableTypes = TableTypes, Position = unknown> {
  table: TableGame<T>;
  catalogue: Catalogue;
  /** The data that a record's hash covers. A list whose order means nothing is given as a Set. */
  data: unknown;
  /** What the game read from its data files. Its Lua bundles get it as `TABLEWRIGHT_DATA`, translated. */
  dataForLua?: object;
  scenarios: ScenarioKit<T, Position>;
  /** For the Workshop: what the game is about, and who designed it. */
  about: { pitch: string; credit: string };
  notebook: () => NotebookPage[];
  /** By name. Every game has `mid-game`, which the README shows. */
  moments: Record<string, Moment>;
  /** The moments that cost the script most. `npm test` meters the first, and the release suite every moment. */
  dearMoments: string[];
  /** Those that show in a few usual games with the default options. */
  traits: Trait[];
  /** Changes all that nobody at the table can know, such as the order of a deck, where the state holds any. */
  changeUnseen?: (state: T["state"]) => void;
  /** In a game with secrets: changes all that this seat alone knows, and nothing else. */
  changeSecrets?: (sitting: Sitting<T>, seat: Seat) => void;
  /** The options under which `bench` times the rules, where they are not the defaults. */
  benchOptions?: Partial<T["options"]>;
  balance?: Balance<T>;
  tuning: Tuning<T>;
  /** Where a card from the hand is dropped to play it, in a game that has one such place. */
  playsAt?: Point;
  /** The options under which bots are compared, where luck decides most games with the defaults. */
  skillOptions?: Partial<T["options"]>;
  /** Whether a step leads toward a move, so that a bot can make the move by clicks. */
  leadsTo: (draft: T["draft"], move: T["move"]) => boolean;
  /** Where many steps lead toward a move: how far a draft has got. The step that gets furthest is taken. */
  progress?: (draft: T["draft"], move: T["move"]) => number;
}
