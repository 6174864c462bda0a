// Long computations report their cost here, so that a table can spread them over frames. Outside a table this
// does nothing.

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
