import { join } from "node:path";
import { fit } from "../analysis/fitting";
import { evolve } from "../analysis/tuning";
import { compiledGame } from "../builder/compiled-game";
import type { Weights } from "../builder/game-tooling";
import { sum } from "../engine/lists";
import { BadInput } from "../files/bad-input";
import { hashOf } from "../files/hash";
import { progress } from "../files/progress";
import { readText } from "../files/read/files";
import { checkWritable, writeUserFile } from "../files/write/files";
import { receiptsFor } from "../files/write/receipts";
import { smallSeed } from "./flags";

export interface TuneFlags {
  games: number;
  seed: number;
  out?: string;
  force?: boolean;
}

const REPORT_EVERY = 2000;

/** Only the numbers change, so the file keeps its comments. */
function withWeights(source: string, weights: Weights): string {
  return source.replace(/^( +"?([\w-]+)"?: )-?[\d.]+,/gm, (line, start: string, key: string) => {
    const weight = weights[key];
    return weight === undefined ? line : `${start}${Number(weight.toFixed(3)) + 0},`;
  });
}

export async function tune(game: string, flags: TuneFlags): Promise<void> {
  const tooling = await compiledGame(game);
  const { tuning } = tooling;
  if (tuning === undefined)
    throw new BadInput(`${game}: it has no weights to tune; give its tooling a tuning, as docs/api.md shows`);
  const file = join(tooling.folder, "bots", "weights.ts");
  const [source, out] = [readText(file), flags.out ?? file];
  // The game's own file is replaced only if nobody has edited it during the run.
  const permission = {
    receipts: receiptsFor(`tune ${tooling.table.rules.id}`, out),
    alsoOurs: [hashOf(source)],
    force: flags.force,
  };
  // The path is checked before the run, so that an unwritable one does not waste all the work.
  checkWritable({ path: out, content: source }, permission);
  let [last, rewards]: [Weights, number[]] = [tuning.weights, []];
  const [{ rate }, seed] = [tuning, smallSeed(flags.seed)];
  const generations =
    rate === undefined
      ? evolve({ ...tooling, tuning }, flags.games, seed)
      : fit({ ...tooling, tuning }, rate, flags.games, seed);
  for (const { weights, games, meanReward } of generations) {
    last = weights;
    rewards.push(meanReward);
    if (games % REPORT_EVERY === 0) {
      progress(
        `${games} of ${flags.games} games: a mean reward of ${(sum(rewards) / rewards.length).toFixed(3)}`,
      );
      rewards = [];
    }
  }
  writeUserFile({ path: out, content: withWeights(source, last) }, permission);
  console.log(out);
}
