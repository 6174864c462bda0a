// Runs work a little in each frame. It uses no coroutine, so drawing depends only on TTS's timers.
import { chargeFrame, spentInFrame } from "./frame-budget";
import type { Guard } from "./guard";

/** A frame takes no new step once it has spent this many instructions. */
const FRAME_ALLOWANCE = 14000;
/** The allowance for background work. It is small, since that work can share a frame with a move. */
export const BACKGROUND_ALLOWANCE = 1500;

/** @noSelf */
export interface Steps {
  count: number;
  /** Runs one step, and returns its approximate cost in instructions. */
  step: (index: number) => number;
}

interface Running extends Steps {
  next: number;
}

export function once(step: () => number): Steps {
  return { count: 1, step };
}

/** Runs steps over several frames. A step can add more steps, which run before the remaining ones. */
export class Agenda {
  private stack: Running[] = [];
  private timer: number | undefined;
  /** Whether a step has failed since the last restart. */
  failed = false;

  constructor(
    private readonly guard: Guard,
    private readonly allowance = FRAME_ALLOWANCE,
  ) {}

  /** Replaces the remaining steps. It sets a new timer each time, so a lost one does no harm. */
  restart(steps: Steps): void {
    this.stack = [];
    this.failed = false;
    this.first(steps);
    this.schedule();
  }

  isBusy(): boolean {
    return this.stack.length > 0;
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
      if (
        this.guard(
          () => this.work(),
          () => this.skipFailedStep(),
        ) &&
        this.stack.length > 0
      )
        this.schedule();
    }, 1);
  }

  private skipFailedStep(): void {
    this.failed = true;
    if (this.stack.length > 0) this.schedule();
  }

  private work(): void {
    const others = spentInFrame();
    // Background work gets a small budget in an ordinary frame of a redraw, and none in an expensive one.
    const limit = this.allowance < FRAME_ALLOWANCE ? FRAME_ALLOWANCE + 2 * this.allowance : FRAME_ALLOWANCE;
    const budget = Math.min(this.allowance, limit - others);
    let spent = 0;
    while (spent < budget) {
      const running = this.stack[this.stack.length - 1];
      if (running === undefined) break;
      const index = running.next;
      running.next = index + 1;
      if (running.next >= running.count) this.stack.pop();
      if (index < running.count) spent += running.step(index);
    }
    chargeFrame(spent);
  }
}
