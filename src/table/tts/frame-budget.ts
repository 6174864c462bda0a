// How much the script has done in this frame, so that work that can wait does not land on a full one.

let frameTime = -1;
let spent = 0;

/** Rough instructions, as the steps have declared them. */
export function spentInFrame(): number {
  const now = Time.time;
  if (now !== frameTime) spent = 0;
  frameTime = now;
  return spent;
}

export function chargeFrame(instructions: number): void {
  spent = spentInFrame() + instructions;
}
