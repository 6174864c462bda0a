// What the property tests share. They are seeded, so every run tries the same cases.
import fc from "fast-check";
import { type BotGame, botNamed, everyStart, playBotGame } from "../../builder/bot-games";
import type { GameTooling } from "../../builder/game-tooling";
import { range } from "../../engine/lists";
import type { Start } from "../../engine/match";
import { defaultOptions } from "../../engine/options";
import type { Options } from "../../engine/types";
import type { TableTypes } from "../../table/ui/controls";
import { testsOf } from "../game-tests";

const SEED = 2026;

/** Checks the examples, and then `runs` generated values. */
export function forAll<Value>(
  values: fc.Arbitrary<Value>,
  runs: number,
  check: (value: Value) => void,
  examples: readonly Value[] = [],
): void {
  fc.assert(fc.property(values, check), settings(runs, examples));
}

export function forAllAsync<Value>(
  values: fc.Arbitrary<Value>,
  runs: number,
  check: (value: Value) => Promise<void>,
): Promise<void> {
  return fc.assert(fc.asyncProperty(values, check), settings<Value>(runs, []));
}

function settings<Value>(runs: number, examples: readonly Value[]): fc.Parameters<[Value]> {
  return {
    seed: SEED,
    numRuns: runs + examples.length,
    examples: examples.map((example): [Value] => [example]),
    includeErrorInReport: true,
  };
}

/** A smaller seed gives no simpler game, so it is not shrunk. */
export const anySeed = fc.noShrink(fc.noBias(fc.nat()));

/** Returns fixed seeds, for a test of something that holds over many games and not in each one. */
export function someSeeds(count: number): number[] {
  return fc.sample(anySeed, { seed: SEED, numRuns: count });
}

/**
 * Generates starts with any player count and options, with or without a key, and with format 1's generator.
 */
export function anyStart({ table: { rules } }: GameTooling): fc.Arbitrary<Start<TableTypes>> {
  // Lua and Node are most likely to differ on words whose top bit is set.
  const word = fc.noShrink(fc.integer({ min: 0, max: 2 ** 32 - 1 }));
  const options = Object.fromEntries(
    rules.options.map(({ key, values }) => [key, fc.constantFrom(...values)]),
  );
  return fc.noBias(
    fc.record(
      {
        players: fc.integer({ min: rules.minPlayers, max: rules.maxPlayers }),
        options: fc.record(options, { noNullPrototype: true }),
        seed: anySeed,
        key: fc.array(word, { minLength: 8, maxLength: 8 }),
        isFormat1: fc.constantFrom(false, false, false, true),
      },
      { noNullPrototype: true },
    ),
  );
}

/** Returns a small set of starts that covers every option value with every player count. */
export function coveringStarts(tooling: GameTooling): Start<TableTypes>[] {
  const seen = new Set<string>();
  const isNew = ({ players, options }: Omit<Start<TableTypes>, "seed">): boolean => {
    const before = seen.size;
    for (const option of Object.entries(options)) seen.add(`${players} ${option.join()}`);
    return seen.size > before;
  };
  return everyStart(tooling)
    .filter(isNew)
    .map((start, seed) => ({ ...start, seed }));
}

/** Plays a whole game between random and greedy bots. The seed decides which bot gets which seat. */
export function mixedGame(tooling: GameTooling, start: Start<TableTypes>): BotGame {
  const bots = range(start.players).map((seat) =>
    botNamed(tooling, (start.seed + seat) % 3 === 0 ? "greedy" : "random"),
  );
  return playBotGame(tooling, start, bots);
}

/** Returns the first seed from 1 to `limit` for which `fits` is true. */
export async function firstSeed(limit: number, fits: (seed: number) => Promise<boolean>): Promise<number> {
  for (let seed = 1; seed <= limit; seed++) if (await fits(seed)) return seed;
  throw new Error(`None of the first ${limit} seeds gives the game that this test needs.`);
}

/** Counts a bot's wins against random bots, with the fewest players and the bot at each seat in turn. */
export function winsAmongRandom(tooling: GameTooling, bot: string, games: number): number {
  const { minPlayers: players } = tooling.table.rules;
  const options = {
    ...defaultOptions(tooling.table.rules),
    ...(testsOf(tooling).skillOptions as Options | undefined),
  };
  return someSeeds(games).filter((seed, game) => {
    const bots = range(players).map((seat) => botNamed(tooling, seat === game % players ? bot : "random"));
    return playBotGame(tooling, { options, players, seed }, bots).ranking?.[game % players] === 1;
  }).length;
}
