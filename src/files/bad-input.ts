/** An error in the user's input. It is shown as one line, and the exit code is 2. */
export class BadInput extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A game's code does not compile. Each of the diagnostics is shown on lines of its own. */
export class BadSource extends BadInput {
  constructor(
    readonly summary: string,
    readonly diagnostics: readonly string[],
  ) {
    super([`${summary}:`, ...diagnostics].join("\n"));
  }
}
