// Defines the performance budgets, and measures a table against them.
import { botNamed, runBots } from "../../builder/bot-games";
import type { GameTooling } from "../../builder/game-tooling";
import { buildTable } from "../../builder/save/build";
import { at, range, sum } from "../../engine/lists";
import { defaultOptions } from "../../engine/options";
import type { Options } from "../../engine/types";
import { testsOf } from "../../testing/game-tests";
import type { MoonSharp } from "../../testing/moonsharp/moonsharp";
import type { Save } from "../../tts/save";
import { type Answers, measureAnswers } from "./answers";
import { type Recording, recordingLua } from "./recording";
import { sideBySide } from "./side-by-side";
import { type Spent, Tally, worstOf } from "./tally";
import { workloadOf } from "./workload";

/** Counts and sizes are deterministic, so the tests enforce them. Times are only reported. */
export const BUDGETS = {
  answerFrames: 2,
  redrawFrames: 10,
  worstFrameInstructions: 50_000,
  loadInstructions: 300_000,
  saveInstructions: 25_000,
  cachedSaveInstructions: 50,
  idleInstructions: 0,
  dealFrames: 60,
  stateBytes: 16_000,
  scriptBytes: 600_000,
  assetBytes: 8_000_000,
  objects: 400,
};

/** The budget for `worstFrameMs` multiplied by `instructionsPerMs`. */
export const CLOCK_BUDGET = 120_000;

export type Counts = Record<keyof typeof BUDGETS, number> & Answers & { worstFrame: string };

const RULES_ROUNDS = 5;
const RULES_GAMES = 400;

async function assetBytes(tooling: GameTooling): Promise<number> {
  const { images, models } = await buildTable(tooling);
  return sum([...images.map(({ png }) => png.length), ...models.map(({ obj }) => Buffer.byteLength(obj))]);
}

/** Adds what the workload did to `recordings`, so that it can be timed afterwards. */
export async function countInstructions(
  tooling: GameTooling,
  save: Save,
  hosts: readonly MoonSharp[],
  recordings: Recording[] = [],
): Promise<Counts> {
  const tallies: Tally[] = [];
  const sizes = { dealFrames: 0, stateBytes: 0, objects: 0 };
  const counting = sideBySide(hosts, workloadOf(tooling, sizes), async (host, part) => {
    const tally = new Tally();
    tallies.push(tally);
    await part({ tooling, save, tally, lua: recordingLua(host, tally, recordings) });
  });
  // MoonSharp has processes of its own, so this runs beside it.
  const [answers] = await Promise.all([measureAnswers(tooling, save), counting]);
  const worst = (kind: "frames" | "loads" | "saves" | "cachedSaves" | "idle"): Spent =>
    worstOf(tallies.flatMap((tally) => tally[kind]));
  return {
    ...answers,
    worstFrameInstructions: worst("frames").amount,
    loadInstructions: worst("loads").amount,
    saveInstructions: worst("saves").amount,
    cachedSaveInstructions: worst("cachedSaves").amount,
    idleInstructions: worst("idle").amount,
    ...sizes,
    objects: Math.max(sizes.objects, answers.objects),
    scriptBytes: Buffer.byteLength(save.LuaScript ?? ""),
    assetBytes: await assetBytes(tooling),
    worstFrame: worst("frames").during,
  };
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
