import { at, range } from "./lists";

// Lehmer's generator. Every product stays under 2^53, so JavaScript and every Lua agree.
const MODULUS = 2147483647;
const MULTIPLIER = 48271;

export const MAX_SEED = MODULUS - 1;

/** Plain data, so that it is stored with the game. Separate, so that a bot's whim never changes a roll. */
export interface Streams {
  /** One for each seat, so that a take-back by one player cannot change another's roll. */
  dice: number[];
  shuffles: number;
  bots: number;
}

/** All that the rules may know of luck. */
export interface Chance {
  die(): number;
  shuffle(items: unknown[]): void;
  /** A number from 0 to `count - 1`, such as a start player. */
  pick(count: number): number;
}

function multiply(a: number, b: number): number {
  const high = (a * Math.floor(b / 65536)) % MODULUS;
  return (high * 65536 + a * (b % 65536)) % MODULUS;
}

/** Squaring breaks the generator's linearity, so seeds 1, 2 and 3 give unlike games. */
export function scramble(seed: number, salt: number): number {
  let value = seed % MODULUS;
  for (let round = 1; round <= 4; round++) {
    value = (value * MULTIPLIER + (salt % MODULUS) * 7919 + round * 104729) % MODULUS;
    value = (multiply(value, value) + Math.floor(value / 4096)) % MODULUS;
  }
  return (value % MAX_SEED) + 1;
}

export function seedStreams(seed: number, players: number): Streams {
  return {
    dice: range(players).map((seat) => scramble(seed, 3 + seat)),
    shuffles: scramble(seed, 1),
    bots: scramble(seed, 2),
  };
}

function advance(value: number): number {
  return (value * MULTIPLIER) % MODULUS;
}

/** Advances one stream and gives a number from 0 to `count - 1`. */
export function draw(streams: Streams, stream: "shuffles" | "bots", count: number): number {
  streams[stream] = advance(streams[stream]);
  return streams[stream] % count;
}

/** The luck of one seat's move. */
export class SeatChance implements Chance {
  constructor(
    private readonly streams: Streams,
    private readonly seat: number,
  ) {}

  die(): number {
    const value = advance(at(this.streams.dice, this.seat));
    this.streams.dice[this.seat] = value;
    return (value % 6) + 1;
  }

  pick(count: number): number {
    return draw(this.streams, "shuffles", count);
  }

  /** As with `pick`, but with no call for each item: a deal must fit in the frame of its click. */
  shuffle(items: unknown[]): void {
    let value = this.streams.shuffles;
    for (let last = items.length - 1; last > 0; last--) {
      value = (value * MULTIPLIER) % MODULUS;
      const other = value % (last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    this.streams.shuffles = value;
  }
}
