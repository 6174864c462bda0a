import { ChaChaGenerator, prepareWords } from "./keystream";
import { LehmerGenerator, lehmerStreams } from "./lehmer";
import { range } from "./lists";
import type { Generator, Luck, Seed, Streams } from "./luck";

/** The source of randomness that the rules are given. */
export type Chance = Omit<Generator, "pickForBot">;

export function newStreams({ seed, isFormat1 }: Seed, players: number): Streams {
  return isFormat1 === true
    ? lehmerStreams(seed, players)
    : { dice: range(players).map(() => 0), shuffles: 0, bots: 0 };
}

/** Returns the random generator for one seat's move. Drawing from it advances the streams. */
export function chanceFor(luck: Luck, seat: number): Generator {
  return luck.start.isFormat1 === true
    ? new LehmerGenerator(luck.streams, seat)
    : new ChaChaGenerator(luck, seat);
}

/** Returns a standalone random generator that belongs to no match. */
export function seededChance(start: Seed): Chance {
  return chanceFor({ start, streams: newStreams(start, 1) }, 0);
}

/** Precomputes random numbers so that the next move is cheaper. It does not advance the streams. */
export function prepareLuck(luck: Luck): void {
  if (luck.start.isFormat1 !== true) prepareWords(luck);
}
