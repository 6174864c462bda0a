/** Stops at a mistake in the code. MoonSharp loses anything thrown that is not a string. */
export function bug(problem: string): never {
  // eslint-disable-next-line no-restricted-syntax -- it is a string
  throw problem;
}
