// `npm test` runs each test at the cheapest level that can show its fault. `npm run test:release` runs every
// test at full size.

/** jest.release.config.js sets it. */
export const IS_RELEASE = "TABLEWRIGHT_RELEASE" in globalThis;

/** Picks a test's size, such as its number of games, for `npm test` or for the release suite. */
export function byTier<Size>(quick: Size, release: Size): Size {
  return IS_RELEASE ? release : quick;
}
