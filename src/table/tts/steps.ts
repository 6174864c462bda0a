// Runs work a little in each frame. It uses no coroutine, so drawing depends only on TTS's timers.
import { setPacer } from "../../engine/work-budget";
import { chargeFrame, spentInFrame } from "./frame-budget";
import type { Guard } from "./guard";

/** A frame takes no new step once it has spent this many instructions. */
export const FRAME_ALLOWANCE = 33000;
/** Nobody is waiting for a repair, and after a load every step costs more, since no cache is filled. */
export const REPAIR_ALLOWANCE = 20000;
/** The allowance for background work. It is small, since that work can share a frame with a move. */
export const BACKGROUND_ALLOWANCE = 1500;

/** @noSelf */
export interface Steps {
  count: number;
  /** Runs one step, and returns its approximate cost in instructions. */
  step: (index: number) => number;
  /** If a step's cost is known beforehand, it waits for a frame that has room for half of it. */
  cost?: number;
}

interface Running extends Steps {
  next: number;
  /** What runs after these steps. */
  below: Running | undefined;
}

export function once(step: () => number, cost?: number): Steps {
  return { count: 1, step, cost };
}

/** Runs steps over several frames. A step can add more steps, which run before the remaining ones. */
export class Agenda {
  private top: Running | undefined;
  private timer: number | undefined;
  /** Whether a step has failed since the last restart. */
  failed = false;

  constructor(
    private readonly guard: Guard,
    public allowance = FRAME_ALLOWANCE,
  ) {}

  /** Replaces the remaining steps. It sets a new timer each time, so a lost one does no harm. */
  restart(steps: Steps): void {
    this.top = undefined;
    this.failed = false;
    this.first(steps);
    this.schedule();
  }

  isBusy(): boolean {
    return this.top !== undefined;
  }

  first(...sequence: Steps[]): void {
    for (let index = sequence.length - 1; index >= 0; index--) {
      const steps = sequence[index] as Running;
      if (steps.count > 0) {
        steps.next = 0;
        steps.below = this.top;
        this.top = steps;
      }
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
        this.isBusy()
      )
        this.schedule();
    }, 1);
  }

  private skipFailedStep(): void {
    this.failed = true;
    if (this.isBusy()) this.schedule();
  }

  private work(): void {
    const others = spentInFrame();
    // Background work leaves a frame alone that is busy already.
    const budget = Math.min(this.allowance, Math.max(this.allowance, REPAIR_ALLOWANCE) - others);
    let spent = 0;
    // What a step reports with `spend` is added to its own estimate.
    const charge = (instructions: number): void => {
      spent += instructions;
    };
    setPacer(charge);
    while (spent < budget) {
      const running = this.top;
      if (
        running === undefined ||
        (running.cost !== undefined && spent > 0 && spent + running.cost / 2 > budget)
      )
        break;
      const index = running.next;
      running.next = index + 1;
      if (index + 1 === running.count) this.top = running.below;
      const cost = running.step(index);
      spent += cost;
    }
    setPacer(undefined);
    chargeFrame(spent);
  }
}
