// Keeps the requests of a workload, so that its frames can be run again without the search for each click.
import type { StartVm } from "../../simulator/client/lua-vm";
import type { Metering, MoonSharp, Sample } from "../../testing/moonsharp/moonsharp";
import { kindOf, type Spent, Tally } from "./tally";

/** These run no script and change nothing, and they take most of a workload's time. */
const QUESTIONS = ["look", "controls", "changed"];
const SAVE = '{["do"]="state"}';

interface Call {
  name: string;
  request: string;
  resting: boolean;
  /** How many frames had begun before it. */
  framesBefore: number;
}

/** All that happened to one loaded table. */
export interface Recording {
  bundle: string;
  calls: Call[];
  /** The instructions of each frame. */
  frames: Spent[];
}

/** Counts instructions into `tally`, and adds a recording to `recordings` for each table that is loaded. */
export function recordingLua(host: MoonSharp, tally: Tally, recordings: Recording[]): StartVm {
  return async (bundle) => {
    const recording: Recording = { bundle, calls: [], frames: [] };
    const first = tally.frames.length;
    recordings.push(recording);
    const vm = await host.lua({ unit: "instructions", hear: tally.hear })(bundle);
    return {
      call: async (name, request = "") => {
        const { frames, calls } = recording;
        const kind = kindOf(request);
        if (!QUESTIONS.includes(kind))
          calls.push({
            name,
            request: kind === "save" ? SAVE : request,
            resting: tally.resting,
            framesBefore: frames.length,
          });
        const reply = await vm.call(name, request);
        for (const frame of tally.frames.slice(first + frames.length)) frames.push(frame);
        return reply;
      },
      close: () => vm.close(),
    };
  };
}

export interface Replaying {
  unit: Metering["unit"];
  /** The replay stops once this frame is over. */
  lastFrame?: number;
  /** Runs before each call. It gets the number of frames that will have begun after that call. */
  before?: (metering: Metering, framesAfter: number) => Promise<void> | void;
  /** Gets each sample of the stack, with its frame. */
  sampled?: (frame: number, sample: Sample) => void;
}

/** Returns the cost of each frame. */
export async function replay(host: MoonSharp, recording: Recording, replaying: Replaying): Promise<number[]> {
  const { unit, lastFrame = Infinity, before, sampled } = replaying;
  const { bundle, calls, frames } = recording;
  const tally = new Tally();
  const metering: Metering = {
    unit,
    hear: (request, laps, samples) => {
      const isInFrame = !["state", "load"].includes(kindOf(request));
      for (const sample of isInFrame ? samples : []) sampled?.(tally.frames.length - 1 + sample.lap, sample);
      tally.hear(request, laps);
    },
  };
  const vm = await host.lua(metering)(bundle);
  for (const [index, { name, request, resting, framesBefore }] of calls.entries()) {
    if (framesBefore > lastFrame + 1) break;
    if (framesBefore !== tally.frames.length) throw new Error("The replay did not have the same frames.");
    await before?.(metering, calls[index + 1]?.framesBefore ?? frames.length);
    tally.resting = resting;
    await vm.call(name, request);
  }
  vm.close();
  return tally.frames.slice(0, lastFrame + 1).map(({ amount }) => amount);
}
