/** A fault in what the user gave. It is shown as one line, and the exit code is 2. */
export class BadInput extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
