// Frames and timers. Time passes only when a request advances it.
import { needFunction, needNumber } from "./arguments";
import { meter } from "./meter";
import { fire, run } from "./scripts";
import { apiClass, expose } from "./strict";
import { FRAMES_PER_SECOND, world } from "./world";

/** Returns the number of frames until it should run again, or undefined when it is done. */
type Tick = () => number | undefined;

interface Timer {
  id: number;
  due: number;
  tick: Tick;
  ofScript: boolean;
  stopped: boolean;
}

let timers: Timer[] = [];
let lastId = 0;

function schedule(frames: number, ofScript: boolean, tick: Tick): number {
  lastId += 1;
  timers.push({ id: lastId, due: world.frame + Math.max(1, frames), tick, ofScript, stopped: false });
  return lastId;
}

/** Schedules something that TTS itself does later, such as finishing a spawn. */
export function later(frames: number, action: () => void): void {
  schedule(frames, false, () => {
    action();
    return undefined;
  });
}

export function scheduleForScript(frames: number, tick: Tick): number {
  return schedule(frames, true, tick);
}

export function stopScriptTimers(): void {
  for (const timer of timers) if (timer.ofScript) timer.stopped = true;
}

export function advanceFrame(): void {
  meter.lap();
  world.frame += 1;
  // Timers that are set in this frame are due in a later one.
  const due = timers.filter((timer) => timer.due <= world.frame);
  for (const timer of due) {
    const again = timer.stopped ? undefined : timer.tick();
    if (again === undefined) timer.stopped = true;
    else timer.due = world.frame + Math.max(1, again);
  }
  if (due.length > 0) timers = timers.filter((timer) => !timer.stopped);
  fire("onUpdate");
  fire("onFixedUpdate");
}

export function isDueWithin(frames: number): boolean {
  return timers.some((timer) => !timer.stopped && (!timer.ofScript || timer.due <= world.frame + frames));
}

function framesOf(seconds: unknown, what: string): number {
  return Math.ceil(needNumber(seconds, what) * FRAMES_PER_SECOND - 1e-9);
}

const waitApi = apiClass<undefined>({
  name: "Wait",
  members: {},
  methods: {
    frames: (_, callback, frames) => {
      const action = needFunction(callback, "the function of Wait.frames");
      return scheduleForScript(Math.floor(needNumber(frames ?? 1, "the frames of Wait.frames")), () => {
        run("Wait.frames", action);
        return undefined;
      });
    },
    time: (_, callback, seconds, repetitions) => {
      const action = needFunction(callback, "the function of Wait.time");
      const frames = framesOf(seconds, "the seconds of Wait.time");
      let left = needNumber(repetitions ?? 1, "the repetitions of Wait.time");
      const endless = left < 0;
      return scheduleForScript(frames, () => {
        left -= 1;
        return run("Wait.time", action).ok && (endless || left > 0) ? frames : undefined;
      });
    },
    condition: (_, callback, condition, timeout, onTimeout) => {
      const action = needFunction(callback, "the function of Wait.condition");
      const test = needFunction(condition, "the condition of Wait.condition");
      const giveUp = onTimeout === undefined ? undefined : needFunction(onTimeout, "the timeout function");
      const deadline = timeout === undefined ? undefined : world.frame + framesOf(timeout, "the timeout");
      return scheduleForScript(1, () => {
        const { ok, result } = run("Wait.condition", test);
        if (!ok) return undefined;
        if (result !== undefined && result !== false) run("Wait.condition", action);
        else if (deadline === undefined || world.frame < deadline) return 1;
        else if (giveUp !== undefined) run("Wait.condition", giveUp);
        return undefined;
      });
    },
    stop: (_, id) => {
      const wanted = needNumber(id, "the id of Wait.stop");
      // A script usually stops a timer that it has just set, so the search begins at the end.
      for (let index = timers.length - 1; index >= 0; index--) {
        const timer = timers[index] as Timer;
        if (timer.id === wanted && timer.ofScript && !timer.stopped) {
          timer.stopped = true;
          return true;
        }
      }
      return false;
    },
    stopAll: () => {
      stopScriptTimers();
    },
  },
});

const timeApi = apiClass<undefined>({
  name: "Time",
  members: {
    time: { get: () => world.frame / FRAMES_PER_SECOND },
    delta_time: { get: () => 1 / FRAMES_PER_SECOND },
    fixed_delta_time: { get: () => 1 / FRAMES_PER_SECOND },
  },
  methods: {},
});

export const clockGlobals = { Wait: expose(waitApi, undefined), Time: expose(timeApi, undefined) };
