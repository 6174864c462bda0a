// Tracks how much the script has done in this frame, so that work that can wait avoids a busy frame.

let frameTime = -1;
let spent = 0;

/** Returns the approximate number of instructions that steps have reported in this frame. */
export function spentInFrame(): number {
  const now = Time.time;
  if (now !== frameTime) spent = 0;
  frameTime = now;
  return spent;
}

export function chargeFrame(instructions: number): void {
  spent = spentInFrame() + instructions;
}
