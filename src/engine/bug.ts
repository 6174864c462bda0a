/** Stops at a mistake in the code. On Node the error has a stack, which shows a game's author the line. */
export function bug(problem: string): never {
  // eslint-disable-next-line no-restricted-syntax -- a script gets bug-lua.ts in place of this file
  throw new Error(problem);
}
