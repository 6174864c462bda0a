// Work that is done a little in each frame. It needs no coroutine, so drawing relies on nothing exotic.

/** A frame takes no new step once it has spent this many instructions. */
const FRAME_ALLOWANCE = 14000;

/** Runs something whose failure must not stop the table. False if it failed. */
export type Guard = (action: () => void) => boolean;

/** @noSelf */
export interface Steps {
  count: number;
  /** Gives its rough cost in instructions. */
  step: (index: number) => number;
}

interface Running extends Steps {
  next: number;
}

export function once(step: () => number): Steps {
  return { count: 1, step };
}

/** A step can add steps, which then come before all others. */
export class Agenda {
  private stack: Running[] = [];
  private timer: number | undefined;
  private spent = 0;
  /** Whether a step has failed since the last restart. */
  failed = false;

  constructor(private readonly guard: Guard) {}

  /** Drops what was left to do. It sets a new timer each time, so a lost one does no harm. */
  restart(steps: Steps): void {
    this.stack = [];
    this.failed = false;
    this.first(steps);
    this.schedule();
  }

  first(...sequence: Steps[]): void {
    for (let index = sequence.length - 1; index >= 0; index--) {
      const steps = sequence[index] as Running;
      steps.next = 0;
      this.stack.push(steps);
    }
  }

  private schedule(): void {
    if (this.timer !== undefined) Wait.stop(this.timer);
    this.timer = Wait.frames(() => {
      this.timer = undefined;
      this.spent = 0;
      if (!this.guard(() => this.work())) this.failed = true;
      if (this.stack.length > 0) this.schedule();
    }, 1);
  }

  private work(): void {
    while (this.spent < FRAME_ALLOWANCE) {
      const running = this.stack[this.stack.length - 1];
      if (running === undefined) return;
      const index = running.next;
      running.next = index + 1;
      if (running.next >= running.count) this.stack.pop();
      if (index < running.count) this.spent += running.step(index);
    }
  }
}
