// Defines the performance budgets, and measures a table against them.
import { botNamed, runBots } from "../../builder/bot-games";
import type { GameTooling } from "../../builder/game-tooling";
import { at, range, sum } from "../../engine/lists";
import { defaultOptions } from "../../engine/options";
import type { Options } from "../../engine/types";
import { testsOf } from "../../testing/game-tests";
import type { MoonSharp } from "../../testing/moonsharp/moonsharp";
import type { Save } from "../../tts/save";
import { bestOfRuns, type Spent, Tally, worstOf } from "./tally";
import { runWorkload } from "./workload";

/** Counts and sizes are deterministic, so the tests enforce them. Times are only reported. */
export const BUDGETS = {
  worstFrameInstructions: 50_000,
  loadInstructions: 300_000,
  saveInstructions: 50_000,
  cachedSaveInstructions: 50,
  idleInstructions: 0,
  dealFrames: 60,
  stateBytes: 16_000,
  scriptBytes: 600_000,
};

/** The budget for `worstFrameMs` multiplied by `instructionsPerMs`. */
export const CLOCK_BUDGET = 120_000;

export type Counts = Record<keyof typeof BUDGETS, number> & { worstFrame: string };

export interface Times {
  worstFrameMs: number;
  instructionsPerMs: number;
  slowestFrame: string;
}

const LOOP =
  "return {run = METER.asScript(function() local s = 0 for i = 1, 100000 do s = s + i % 7 end return '' end)}";
const LOOP_INSTRUCTIONS = 1_300_000;
const LOOP_RUNS = 10;
const RULES_ROUNDS = 5;
const RULES_GAMES = 400;

export async function countInstructions(tooling: GameTooling, save: Save, host: MoonSharp): Promise<Counts> {
  const tally = new Tally();
  const sizes = await runWorkload({
    tooling,
    save,
    tally,
    lua: host.lua({ unit: "instructions", hear: tally.hear }),
  });
  return {
    worstFrameInstructions: worstOf(tally.frames).amount,
    loadInstructions: worstOf(tally.loads).amount,
    saveInstructions: worstOf(tally.saves).amount,
    cachedSaveInstructions: worstOf(tally.cachedSaves).amount,
    idleInstructions: worstOf(tally.idle).amount,
    ...sizes,
    scriptBytes: Buffer.byteLength(save.LuaScript ?? ""),
    worstFrame: worstOf(tally.frames).during,
  };
}

/** Returns the lowest cost of the reference loop over several runs. */
export async function measureLoop(host: MoonSharp, unit: "instructions" | "milliseconds"): Promise<number> {
  const laps: number[] = [];
  const vm = await host.lua({ unit, hear: (_request, heard) => laps.push(sum(heard)) })(LOOP);
  for (let run = 0; run < LOOP_RUNS; run++) await vm.call("run");
  vm.close();
  return Math.min(...laps);
}

export async function takeTimes(
  tooling: GameTooling,
  save: Save,
  host: MoonSharp,
  runs: number,
  report: (run: number) => void,
): Promise<Times> {
  const frames: Spent[][] = [];
  for (const run of range(runs)) {
    report(run);
    const tally = new Tally();
    await runWorkload({ tooling, save, tally, lua: host.lua({ unit: "milliseconds", hear: tally.hear }) });
    frames.push(tally.frames);
  }
  const worst = worstOf(bestOfRuns(frames));
  const instructionsPerMs = Math.round(LOOP_INSTRUCTIONS / (await measureLoop(host, "milliseconds")));
  return { worstFrameMs: Number(worst.amount.toFixed(2)), instructionsPerMs, slowestFrame: worst.during };
}

/** Measures the rules alone on Node, with up to four random bots. Returns the median of several rounds. */
export function movesPerSecond(tooling: GameTooling): number {
  const { rules } = tooling.table;
  const players = Math.min(4, rules.maxPlayers);
  const options = { ...defaultOptions(rules), ...(testsOf(tooling).benchOptions as Options | undefined) };
  const bots = range(players).map(() => botNamed(tooling, "random"));
  const speeds = range(RULES_ROUNDS).map(() => {
    const began = performance.now();
    const moves = sum(
      range(RULES_GAMES).map((seed) => runBots(tooling, { players, options, seed }, bots, []).movesMade),
    );
    return (moves * 1000) / (performance.now() - began);
  });
  return Math.round(
    at(
      speeds.sort((a, b) => a - b),
      Math.floor(RULES_ROUNDS / 2),
    ),
  );
}
