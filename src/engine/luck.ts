// What a game's luck is made from, and what the rules may ask of it.

export const MAX_SEED = 2147483646;

/** With the streams' positions, this decides every roll and shuffle of a game. */
export interface Seed {
  seed: number;
  /** 256 secret bits, which a table draws. The commands leave it out, so that `--seed` alone repeats a game. */
  key?: number[];
  /** The game was begun in format 1, and goes on with that format's generator. */
  isFormat1?: boolean;
}

/** How far each stream of numbers has got. They are separate, so that a bot's random choice never changes a roll. */
export interface Streams {
  /** One for each seat, so that a take-back by one player cannot change another's roll. */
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
  /** As `pick`, from the bots' stream. */
  pickForBot(count: number): number;
}
