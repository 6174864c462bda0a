// Long work says what it has spent, so that a table can spread it over frames. Elsewhere this does nothing.

export type Pacer = (instructions: number) => void;

let pacer: Pacer | undefined;

/** `instructions` is a rough count on MoonSharp. The caller may be paused here until the next frame. */
export function spend(instructions: number): void {
  pacer?.(instructions);
}

export function setPacer(next: Pacer | undefined): void {
  pacer = next;
}

/** The table pauses long work at its next `spend` once a frame has had this many instructions of it. */
export const FRAME_ALLOWANCE = 11000;
