// Times every frame of a workload, beside a reference loop that tells how fast the machine is.
import { ascending, at, range, sum } from "../../engine/lists";
import type { LuaVm } from "../../simulator/client/lua-vm";
import type { Metering, MoonSharp } from "../../testing/moonsharp/moonsharp";
import { type Recording, replay } from "./recording";
import { sideBySide } from "./side-by-side";
import { worstOf } from "./tally";
import { LONGEST_GAME, WHOLE_GAME } from "./workload";

/** The loop is about as long as the slowest frame may be, so a busy machine interrupts both as often. */
const LOOP =
  "return {run = METER.asScript(function() local s = 0 for i = 1, 10000 do s = s + i % 7 end return '' end)}";
export const LOOP_INSTRUCTIONS = 130_000;
const CALLS_BETWEEN_LOOPS = 25;
/** A frame counts as the slowest only after this many more runs. With fewer, noise often survives them all. */
const CONFIRMING_RUNS = 4;
/** A frame is timed by running all those before it, so later ones take too long. The positions stand for them. */
const MOST_FRAMES = 2500;
const RIVALS = 40;
const POSITIONS_TIMED = 16;
const BUSY_INSTRUCTIONS = 15_000;
/** The fastest few runs of the loop are luckier than any frame's best of a few can be. */
const LOOP_QUANTILE = 0.15;

export class ReferenceLoop {
  readonly laps: number[] = [];
  private vm: LuaVm | undefined;

  constructor(
    readonly host: MoonSharp,
    private readonly unit: Metering["unit"],
  ) {}

  async run(): Promise<void> {
    const hear = (_request: string, laps: readonly number[]): void => void this.laps.push(sum(laps));
    this.vm ??= await this.host.lua({ unit: this.unit, hear })(LOOP);
    await this.vm.call("run");
  }

  close(): void {
    this.vm?.close();
  }
}

export interface TimedFrame {
  recording: Recording;
  frame: number;
  /** Its best time so far. */
  milliseconds: number;
  runs: number;
}

export interface Times {
  /** The slowest come first. */
  frames: TimedFrame[];
  instructionsPerMs: number;
}

/** The median time of an instruction in those frames that are busy. */
function pace(frames: readonly TimedFrame[]): number {
  const paces = frames.flatMap(({ recording, frame, milliseconds }) => {
    const { amount } = at(recording.frames, frame);
    return amount < BUSY_INSTRUCTIONS ? [] : [milliseconds / amount];
  });
  return at(ascending(paces), Math.floor(paces.length / 2));
}

/** How long an instruction takes late in the longest game, as a multiple of its time early in a usual one. */
export function lateSlowdown({ frames }: Times): number {
  const during = (part: string): TimedFrame[] =>
    frames.filter(({ recording, frame }) => at(recording.frames, frame).during.startsWith(`${part}, {`));
  return Number((pace(during(LONGEST_GAME)) / pace(during(WHOLE_GAME))).toFixed(2));
}

/**
 * Timing every table would take as long as counting did. So the two games are timed, and of the many
 * positions those with the costliest frames.
 */
export function worthTiming(recordings: readonly Recording[]): Recording[] {
  const isGame = ({ frames }: Recording): boolean =>
    [WHOLE_GAME, LONGEST_GAME].some((name) => at(frames, 0).during.startsWith(name));
  const positions = recordings.filter((recording) => !isGame(recording));
  positions.sort((a, b) => worstOf(b.frames).amount - worstOf(a.frames).amount);
  return [...recordings.filter(isGame), ...positions.slice(0, POSITIONS_TIMED)];
}

/** Runs every frame `runs` times, and the slowest some more, since noise only ever adds time. */
export async function takeTimes(
  hosts: readonly MoonSharp[],
  recordings: readonly Recording[],
  runs: number,
  report: (run: number) => void,
): Promise<Times> {
  const loops = hosts.map((host) => new ReferenceLoop(host, "milliseconds"));
  const frames = recordings.flatMap((recording) =>
    recording.frames.slice(0, MOST_FRAMES).map((_spent, frame): TimedFrame => ({
      recording,
      frame,
      milliseconds: Infinity,
      runs: 0,
    })),
  );
  const time = async (loop: ReferenceLoop, recording: Recording, lastFrame: number): Promise<void> => {
    let calls = 0;
    const before = async (): Promise<void> => {
      if (calls++ % CALLS_BETWEEN_LOOPS === 0) await loop.run();
    };
    const times = await replay(loop.host, recording, { unit: "milliseconds", lastFrame, before });
    for (const timed of frames.filter((each) => each.recording === recording && each.frame < times.length)) {
      timed.milliseconds = Math.min(timed.milliseconds, at(times, timed.frame));
      timed.runs += 1;
    }
  };
  const slowest = (): TimedFrame =>
    at(
      frames.sort((a, b) => b.milliseconds - a.milliseconds),
      0,
    );

  const longestFirst = [...recordings].sort((a, b) => b.frames.length - a.frames.length);
  for (const run of range(runs)) {
    report(run);
    await sideBySide(loops, longestFirst, (loop, recording) => time(loop, recording, MOST_FRAMES - 1));
  }
  for (let worst = slowest(); worst.runs < runs + CONFIRMING_RUNS; worst = slowest()) {
    // One replay also serves the table's other frames that are about to be the slowest.
    const { recording } = worst;

    const rivals = frames.slice(0, RIVALS).filter((each) => each.recording === recording);
    const lastFrame = Math.max(...rivals.map(({ frame }) => frame));
    await Promise.all(loops.map((loop) => time(loop, recording, lastFrame)));
  }
  for (const loop of loops) loop.close();
  const laps = loops.flatMap((loop) => loop.laps).sort((a, b) => a - b);
  return {
    frames,
    instructionsPerMs: Math.round(LOOP_INSTRUCTIONS / at(laps, Math.floor(LOOP_QUANTILE * laps.length))),
  };
}
