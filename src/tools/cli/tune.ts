import { join } from "node:path";
import { sum } from "../../engine/lists";
import { hashOf } from "../cache";
import { gameNamed } from "../games";
import { readText } from "../input/files";
import type { Weights } from "../kit";
import { checkWritable, writeUserFile } from "../output/files";
import { receiptsFor } from "../output/receipts";
import { fit } from "../play/fitting";
import { evolve } from "../play/tuning";
import { progress } from "../progress";
import { ROOT } from "../project";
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

export function tune(id: string, flags: TuneFlags): void {
  const kit = gameNamed(id);
  const file = join(ROOT, "src", "games", kit.table.rules.id, "bots", "weights.ts");
  const [source, out] = [readText(file), flags.out ?? file];
  // The game's own file is replaced only if nobody has edited it during the run.
  const permission = {
    receipts: receiptsFor(`tune ${id}`, out),
    alsoOurs: [hashOf(source)],
    force: flags.force,
  };
  // At once, so that a path that cannot be written does not cost the whole run.
  checkWritable({ path: out, content: source }, permission);
  let [last, rewards]: [Weights, number[]] = [kit.tuning.weights, []];
  const [{ rate }, seed] = [kit.tuning, smallSeed(flags.seed)];
  const generations = rate === undefined ? evolve(kit, flags.games, seed) : fit(kit, rate, flags.games, seed);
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
