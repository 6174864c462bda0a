// `npm test` runs each test at the cheapest level that can show its fault. `npm run test:release` runs all at full size.

/** jest.release.config.js sets it. */
export const IS_RELEASE = "TABLEWRIGHT_RELEASE" in globalThis;

/** How many games, moves or inputs a test takes in each of the two. */
export function byTier<Size>(quick: Size, release: Size): Size {
  return IS_RELEASE ? release : quick;
}
