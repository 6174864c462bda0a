import { availableParallelism } from "node:os";
import { lateSlowdown, takeTimes, type TimedFrame, worthTiming } from "../analysis/bench/clock";
import {
  BUDGETS,
  CLOCK_BUDGET,
  countInstructions,
  type Counts,
  movesPerSecond,
} from "../analysis/bench/measure";
import { profileOf, type Share } from "../analysis/bench/profile";
import type { Recording } from "../analysis/bench/recording";
import { compiledGames } from "../builder/compiled-game";
import type { GameTooling } from "../builder/game-tooling";
import { compiledTable } from "../builder/lua/bundles";
import type { Language } from "../builder/messages/languages";
import { scratchSave } from "../builder/save/write";
import { at, range } from "../engine/lists";
import { progress } from "../files/progress";
import { MoonSharp } from "../testing/moonsharp/moonsharp";

interface SlowFrame {
  milliseconds: number;
  instructions: number;
  during: string;
  ran: Share[];
}

interface Figures extends Counts {
  game: string;
  worstFrameMs: number;
  instructionsPerMs: number;
  lateSlowdown: number;
  slowestFrame: string;
  slowestFrames: SlowFrame[];
  movesPerSecond: number;
}

interface Flags {
  json?: boolean;
  runs: number;
  slowest: number;
  lang?: Language;
}

const BUDGET_NAMES = Object.keys(BUDGETS) as (keyof typeof BUDGETS)[];
const PROCESSES = Math.min(2, availableParallelism());
const PLACES_SHOWN = 25;

function print(figures: Figures): void {
  const row = (name: string, value: number, budget?: number): string =>
    `  ${name.padEnd(34)}${String(value).padStart(9)}${budget === undefined ? "" : ` of ${budget}${value > budget ? "  OVER" : ""}`}`;
  const product = Math.round(figures.worstFrameMs * figures.instructionsPerMs);
  const lines = [
    figures.game,
    ...BUDGET_NAMES.map((name) => row(name, figures[name], BUDGETS[name])),
    row("worstFrameMs", figures.worstFrameMs),
    row("instructionsPerMs", figures.instructionsPerMs),
    row("worstFrameMs × instructionsPerMs", product, CLOCK_BUDGET),
    row("lateSlowdown", figures.lateSlowdown),
    row("movesPerSecond", figures.movesPerSecond),
    `  The slowest answer: ${figures.slowestAnswer}`,
    `  The dearest frame: ${figures.worstFrame}`,
    `  The slowest frame: ${figures.slowestFrame}`,
    ...figures.slowestFrames.flatMap(({ milliseconds, instructions, during, ran }) => [
      `\n  ${milliseconds} ms and ${instructions} instructions: ${during}`,
      ...ran.map((share) => `  ${String(share.instructions).padStart(9)}  ${share.place}`),
    ]),
  ];
  console.log(lines.join("\n"));
}

function summaryOf({ recording, frame, milliseconds }: TimedFrame): Omit<SlowFrame, "ran"> {
  const { amount, during } = at(recording.frames, frame);
  return { milliseconds: Number(milliseconds.toFixed(2)), instructions: amount, during };
}

/** `counters` count instructions, and `timers` are set up for even times. */
async function measure(
  tooling: GameTooling,
  counters: readonly MoonSharp[],
  timers: readonly MoonSharp[],
  flags: Flags,
): Promise<Figures> {
  const game = tooling.table.rules.id;
  const save = await scratchSave(tooling);
  const speed = movesPerSecond(tooling);
  progress(`${game}: counting instructions`);
  const recordings: Recording[] = [];
  const counts = await countInstructions(tooling, save, counters, recordings);
  const times = await takeTimes(timers, worthTiming(recordings), flags.runs, (run) =>
    progress(`${game}: timing, run ${run + 1} of ${flags.runs}`),
  );
  const { frames, instructionsPerMs } = times;
  const { origins } = await compiledTable(tooling.folder);
  const slowestFrames: SlowFrame[] = [];
  for (const timed of frames.slice(0, flags.slowest)) {
    const ran = await profileOf(at(counters, 0), timed.recording, timed.frame, origins);
    slowestFrames.push({ ...summaryOf(timed), ran: ran.slice(0, PLACES_SHOWN) });
  }
  const { milliseconds: worstFrameMs, during: slowestFrame } = summaryOf(at(frames, 0));
  return {
    game,
    ...counts,
    worstFrameMs,
    instructionsPerMs,
    lateSlowdown: lateSlowdown(times),
    slowestFrame,
    slowestFrames,
    movesPerSecond: speed,
  };
}

export async function bench(games: string[], flags: Flags): Promise<void> {
  const toolings = await compiledGames(games, flags.lang);
  const counters = range(PROCESSES).map(() => new MoonSharp());
  const timers = range(PROCESSES).map(() => new MoonSharp(true));
  try {
    for (const tooling of toolings) {
      const figures = await measure(tooling, counters, timers, flags);
      if (flags.json === true) console.log(JSON.stringify(figures));
      else print(figures);
      if (BUDGET_NAMES.some((name) => figures[name] > BUDGETS[name])) process.exitCode = 1;
    }
  } finally {
    for (const host of [...counters, ...timers]) host.stop();
  }
}
