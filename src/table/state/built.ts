// What the build knows about a game, and a saved text is read by.

import type { TableGame } from "../table-game";
import type { TableTypes } from "../ui/controls";

export interface Build {
  version: string;
  /** The hash of the game's data, so that a replay can report that the data differs. */
  dataHash: number;
  /** The layout of this build's saved games as text, and the checksum of that text. */
  layout: string;
  layoutSum: number;
  /** The data under which a game of format 1 can have been saved. */
  format1: Format1Data[];
  mod?: string;
  /** The web page where players can report an error. */
  bugs?: string;
}

export interface Format1Data {
  /** The hash of the same data, as format 1 computes it and as the current format does. */
  dataHash: number;
  dataHashNow: number;
  layout: string;
}

/** A game as it was built. That is enough to read and write its saved text. */
export interface Built<T extends TableTypes> {
  game: TableGame<T>;
  build: Build;
}
