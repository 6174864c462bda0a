import { join } from "node:path";
import { fit } from "../analysis/fitting";
import { learn, type Learnable } from "../analysis/learning/learn";
import { networkSource } from "../analysis/learning/network-source";
import type { Tunable } from "../analysis/self-play";
import { evolve } from "../analysis/tuning";
import { type AnyBot, botNamed } from "../builder/bot-games";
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
  rivals: string;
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

function tunedWeights(tooling: Tunable, source: string, games: number, seed: number): string {
  const { rate, weights: first } = tooling.tuning;
  let [last, rewards]: [Weights, number[]] = [first, []];
  for (const generation of rate === undefined
    ? evolve(tooling, games, seed)
    : fit(tooling, rate, games, seed)) {
    last = generation.weights;
    rewards.push(generation.meanReward);
    if (generation.games % REPORT_EVERY === 0) {
      progress(
        `${generation.games} of ${games} games: a mean reward of ${(sum(rewards) / rewards.length).toFixed(3)}`,
      );
      rewards = [];
    }
  }
  return withWeights(source, last);
}

function trainedNetwork(tooling: Learnable, rivals: readonly AnyBot[], games: number, seed: number): string {
  let [network, wins, fairWins] = [tooling.learning.network(), 0, 0];
  for (const lesson of learn(tooling, rivals, games, seed)) {
    [network, wins, fairWins] = [lesson.network, wins + lesson.wins, fairWins + lesson.fairWins];
    if (lesson.games % REPORT_EVERY === 0) {
      progress(
        `${lesson.games} of ${games} games: ${(wins / fairWins).toFixed(2)} times a fair share among the rivals`,
      );
      [wins, fairWins] = [0, 0];
    }
  }
  return networkSource(network);
}

export async function tune(game: string, flags: TuneFlags): Promise<void> {
  const tooling = await compiledGame(game);
  const { tuning, learning } = tooling;
  if (tuning === undefined && learning === undefined)
    throw new BadInput(`${game}: it has no weights to tune; give its tooling a tuning, as docs/api.md shows`);
  const rivals = flags.rivals.split(",").map((name) => botNamed(tooling, name, "--rivals"));
  const file = join(tooling.folder, "bots", learning === undefined ? "weights.ts" : "network.ts");
  const [source, out] = [readText(file), flags.out ?? file];
  // The game's own file is replaced only if nobody has edited it during the run.
  const permission = {
    receipts: receiptsFor(`tune ${tooling.table.rules.id}`, out),
    alsoOurs: [hashOf(source)],
    force: flags.force,
  };
  // The path is checked before the run, so that an unwritable one does not waste all the work.
  checkWritable({ path: out, content: source }, permission);
  const seed = smallSeed(flags.seed);
  let content = source;
  if (learning !== undefined) content = trainedNetwork({ ...tooling, learning }, rivals, flags.games, seed);
  else if (tuning !== undefined)
    content = tunedWeights({ ...tooling, tuning, rivals }, source, flags.games, seed);
  writeUserFile({ path: out, content }, permission);
  console.log(out);
}
