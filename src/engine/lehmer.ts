// Lehmer's generator, for games begun in format 1 and for scenarios, which have nothing to hide. Nothing else
// uses it, since a few rolls give its state away. Each stream holds the generator's last value.
import { at, range } from "./lists";
import { type Generator, MAX_SEED, type Streams } from "./luck";

const MODULUS = 2147483647;
const MULTIPLIER = 48271;

function multiply(a: number, b: number): number {
  const high = (a * Math.floor(b / 65536)) % MODULUS;
  return (high * 65536 + a * (b % 65536)) % MODULUS;
}

/**
 * A new seed from two numbers. Squaring breaks the generator's linearity, so seeds 1, 2 and 3 give unrelated
 * games.
 */
export function scramble(seed: number, salt: number): number {
  let value = seed % MODULUS;
  for (let round = 1; round <= 4; round++) {
    value = (value * MULTIPLIER + (salt % MODULUS) * 7919 + round * 104729) % MODULUS;
    value = (multiply(value, value) + Math.floor(value / 4096)) % MODULUS;
  }
  return (value % MAX_SEED) + 1;
}

export function lehmerStreams(seed: number, players: number): Streams {
  return {
    dice: range(players).map((seat) => scramble(seed, 3 + seat)),
    shuffles: scramble(seed, 1),
    bots: scramble(seed, 2),
  };
}

function advance(value: number): number {
  return (value * MULTIPLIER) % MODULUS;
}

export class LehmerGenerator implements Generator {
  constructor(
    private readonly streams: Streams,
    private readonly seat: number,
  ) {}

  die(): number {
    const { dice } = this.streams;
    return ((dice[this.seat] = advance(at(dice, this.seat))) % 6) + 1;
  }

  pick(count: number): number {
    return (this.streams.shuffles = advance(this.streams.shuffles)) % count;
  }

  pickForBot(count: number): number {
    return (this.streams.bots = advance(this.streams.bots)) % count;
  }

  shuffle(items: unknown[]): void {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.pick(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }
}
