import { setPacer } from "../../engine/pace";
import type { Guard } from "./painter";

/** Work is paused at the next `spend` once a frame has had this much of it. */
const FRAME_ALLOWANCE = 14000;

/** One piece of long work at a time, spread over frames. Starting another drops the one before. */
export class Task {
  private timer: number | undefined;

  constructor(private readonly guard: Guard) {}

  stop(): void {
    if (this.timer !== undefined) Wait.stop(this.timer);
    this.timer = undefined;
  }

  /** `work` begins after `frames`. What it gives is run in a frame of its own. */
  start(frames: number, work: () => (() => void) | undefined): void {
    let finish: (() => void) | undefined;
    let spent = 0;
    const thread = coroutine.create(() => {
      finish = work();
    });
    const pace = (instructions: number): void => {
      // The cost is that of the step to come, so a dear step waits for a fresh frame.
      if (spent > 0 && spent + instructions > FRAME_ALLOWANCE) coroutine.yield();
      spent += instructions;
    };
    const step = (): void => {
      spent = 0;
      setPacer(pace);
      const [ok, problem] = coroutine.resume(thread);
      setPacer(undefined);
      if (!ok) throw `in a task: ${tostring(problem)}`;
      const next = coroutine.status(thread) === "dead" ? finish : step;
      if (next !== undefined) this.after(1, next);
    };
    this.after(frames, step);
  }

  private after(frames: number, action: () => void): void {
    this.stop();
    this.timer = Wait.frames(() => {
      this.timer = undefined;
      this.guard(action);
    }, frames);
  }
}
