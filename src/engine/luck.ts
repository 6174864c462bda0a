// The seed and streams behind a game's randomness, and the interface for drawing from them.

export const MAX_SEED = 2147483646;

/** With the streams' positions, this decides every roll and shuffle of a game. */
export interface Seed {
  seed: number;
  /**
   * A table generates these 256 secret bits. The commands omit them, so that `--seed` alone repeats a game.
   */
  key?: number[];
  /** Whether the game began in format 1, and so must keep using that format's generator. */
  isFormat1?: boolean;
}

/**
 * The position of each random stream. They are separate, so that a bot's random choice never changes a roll.
 */
export interface Streams {
  /** Each seat has its own stream, so that a take-back by one player cannot change another's roll. */
  dice: number[];
  shuffles: number;
  bots: number;
}

/** The part of a match that its luck comes from. */
export interface Luck {
  start: Seed;
  streams: Streams;
}

/** Draws from the streams of one match, for one seat. */
export interface Generator {
  die(): number;
  shuffle(items: unknown[]): void;
  /** A number from 0 to `count - 1`, such as a start player. */
  pick(count: number): number;
  /** Works like `pick`, but draws from the bots' stream. */
  pickForBot(count: number): number;
}
