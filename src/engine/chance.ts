import { ChaChaGenerator, prepareWords } from "./keystream";
import { LehmerGenerator, lehmerStreams } from "./lehmer";
import { range } from "./lists";
import type { Generator, Luck, Seed, Streams } from "./luck";

/** All that the rules may know of luck. */
export type Chance = Omit<Generator, "pickForBot">;

export function newStreams({ seed, isFormat1 }: Seed, players: number): Streams {
  return isFormat1 === true
    ? lehmerStreams(seed, players)
    : { dice: range(players).map(() => 0), shuffles: 0, bots: 0 };
}

/** The luck of one seat's move. Drawing from it moves the streams on. */
export function chanceFor(luck: Luck, seat: number): Generator {
  return luck.start.isFormat1 === true
    ? new LehmerGenerator(luck.streams, seat)
    : new ChaChaGenerator(luck, seat);
}

/** Luck of its own, outside any match. */
export function seededChance(start: Seed): Chance {
  return chanceFor({ start, streams: newStreams(start, 1) }, 0);
}

/** It changes nothing, and makes the next move cheaper. */
export function prepareLuck(luck: Luck): void {
  if (luck.start.isFormat1 !== true) prepareWords(luck);
}
