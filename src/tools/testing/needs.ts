import { GAME_IDS } from "../games";

/** Whether a suite can run. Where it cannot it says why, and in CI that is a failure. */
export function canRun(suite: string, found: boolean, needed: string): boolean {
  if (found) return true;
  const reason = `${suite} cannot run: ${needed} is not on PATH.`;
  if (process.env.CI === "true") throw new Error(reason);
  process.stderr.write(`Skipped. ${reason}\n`);
  return false;
}

/** `npm run test:long` plays more and longer games than fit in the quarter of an hour that CI has. */
export const IS_LONG = process.env.npm_lifecycle_event === "test:long";

declare const test: (name: string, body: () => Promise<void>) => void;

/** For a shared test of something that only some games have. */
export function testIf(applies: boolean, name: string, body: () => Promise<void>): void {
  if (applies) test(name, body);
}

/** A test of code that is the same for every game runs for the first alone, except in the long run. */
export function standsForAll(id: string): boolean {
  return IS_LONG || id === GAME_IDS[0];
}

/**
 * For the dear tests that run at every table in the long run. Otherwise each runs at two: the newest game's,
 * and that of the other game whose turn it is. So their time does not grow with the number of games.
 */
export function hasTurn(id: string, turn: number): boolean {
  return IS_LONG || id === GAME_IDS.at(-1) || id === GAME_IDS[turn % (GAME_IDS.length - 1)];
}
