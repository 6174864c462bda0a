import { FRAME_ALLOWANCE, setPacer } from "../../engine/work-budget";
import { chargeFrame, spentInFrame } from "./frame-budget";
import type { Guard } from "./guard";

export const FRAMES_PER_SECOND = 60;
/** A task waits for a frame in which other work has spent no more than this. */
const BUSY_FRAME = 16000;

/** The instructions that the running task has spent in this frame. */
let spent = 0;
let allowance = FRAME_ALLOWANCE;

/** `instructions` is the cost of the next step, so an expensive step waits for a fresh frame. */
function pace(instructions: number): void {
  if (spent > 0 && spent + instructions > allowance) coroutine.yield();
  spent += instructions;
}

type Work = () => (() => void) | undefined;

/**
 * A coroutine that is reused for one job after another, since MoonSharp gives each new one megabytes of
 * stack.
 */
interface Worker {
  thread: LuaThread;
  work?: Work;
  finish?: () => void;
}

function newWorker(): Worker {
  const serve = (): void => {
    for (;;) {
      const { work } = worker;
      worker.finish = work?.();
      worker.work = undefined;
      coroutine.yield();
    }
  };
  const worker: Worker = { thread: coroutine.create(serve) };
  return worker;
}

/** One piece of long work at a time, spread over frames. Starting another drops the one before. */
export class Task {
  private timer: number | undefined;
  private worker = newWorker();
  private finishesAt = 0;

  /** `failed` runs after work that has raised an error. */
  constructor(
    private readonly guard: Guard,
    private readonly failed?: () => void,
    private readonly allowance = FRAME_ALLOWANCE,
  ) {}

  stop(): void {
    if (this.timer !== undefined) Wait.stop(this.timer);
    this.timer = undefined;
  }

  /**
   * Starts `work` after `frames`, counted at 60 a second. The function that it returns runs in a frame of its
   * own, no sooner than `earliest` frames from now.
   */
  start(frames: number, work: Work, earliest = 0): void {
    this.finishesAt = Time.time + earliest / FRAMES_PER_SECOND;
    this.after(frames, () => {
      // A worker that was stopped half-way, or has failed, cannot be reused.
      if (this.worker.work !== undefined) this.worker = newWorker();
      this.worker.work = work;
      this.resume();
    });
  }

  private resume(): void {
    if (spentInFrame() > BUSY_FRAME) {
      this.after(1, () => this.resume());
      return;
    }
    const { worker } = this;
    spent = 0;
    allowance = this.allowance;
    setPacer(pace);
    const [ok, problem] = coroutine.resume(worker.thread);
    setPacer(undefined);
    chargeFrame(spent);
    if (!ok) throw `in a task: ${tostring(problem)}`;
    if (worker.work !== undefined) this.after(1, () => this.resume());
    else if (worker.finish !== undefined)
      this.after((this.finishesAt - Time.time) * FRAMES_PER_SECOND, worker.finish);
  }

  private after(frames: number, action: () => void): void {
    this.stop();
    const run = (): void => {
      this.timer = undefined;
      this.guard(action, () => {
        // An exception skips the rest of `resume`.
        setPacer(undefined);
        this.failed?.();
      });
    };
    // TTS draws as many frames a second as the host's screen shows, so a wait for people goes by the clock.
    this.timer = frames > 1 ? Wait.time(run, frames / FRAMES_PER_SECOND) : Wait.frames(run, 1);
  }
}
