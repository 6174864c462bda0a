import {
  BUDGETS,
  CLOCK_BUDGET,
  countInstructions,
  type Counts,
  movesPerSecond,
  takeTimes,
  type Times,
} from "../analysis/bench/measure";
import { compiledGames } from "../builder/compiled-game";
import type { Language } from "../builder/messages/languages";
import { scratchSave } from "../builder/save/write";
import { progress } from "../files/progress";
import { MoonSharp } from "../testing/moonsharp/moonsharp";

type Figures = Counts & Times & { game: string; movesPerSecond: number };

const BUDGET_NAMES = Object.keys(BUDGETS) as (keyof typeof BUDGETS)[];

function print(figures: Figures): void {
  const row = (name: string, value: number, budget?: number): string =>
    `  ${name.padEnd(34)}${String(value).padStart(9)}${budget === undefined ? "" : ` of ${budget}${value > budget ? "  OVER" : ""}`}`;
  const rows = [
    ...BUDGET_NAMES.map((name) => row(name, figures[name], BUDGETS[name])),
    row("worstFrameMs", figures.worstFrameMs),
    row("instructionsPerMs", figures.instructionsPerMs),
    row(
      "worstFrameMs × instructionsPerMs",
      Math.round(figures.worstFrameMs * figures.instructionsPerMs),
      CLOCK_BUDGET,
    ),
    row("movesPerSecond", figures.movesPerSecond),
  ];
  console.log(
    [
      figures.game,
      ...rows,
      `  The dearest frame: ${figures.worstFrame}`,
      `  The slowest frame: ${figures.slowestFrame}`,
    ].join("\n"),
  );
}

export async function bench(
  games: string[],
  flags: { json?: boolean; runs: number; lang?: Language },
): Promise<void> {
  const toolings = await compiledGames(games, flags.lang);
  const host = new MoonSharp(true);
  try {
    for (const tooling of toolings) {
      const game = tooling.table.rules.id;
      const save = await scratchSave(tooling);
      const speed = movesPerSecond(tooling);
      progress(`${game}: counting instructions`);
      const counts = await countInstructions(tooling, save, host);
      const times = await takeTimes(tooling, save, host, flags.runs, (run) =>
        progress(`${game}: timing, run ${run + 1} of ${flags.runs}`),
      );
      const figures: Figures = { game, ...counts, ...times, movesPerSecond: speed };
      if (flags.json === true) console.log(JSON.stringify(figures));
      else print(figures);
      if (BUDGET_NAMES.some((name) => counts[name] > BUDGETS[name])) process.exitCode = 1;
    }
  } finally {
    host.stop();
  }
}
