// Tunes a strong bot's weights with an evolution strategy: games with slightly changed weights show which
// direction is better.
import { type AnyBot, runBots } from "../builder/bot-games";
import { at, most, range, sum } from "../engine/lists";
import type { Start } from "../engine/match";
import type { TableTypes } from "../table/ui/controls";
import { type Generation, selfPlay, type Tunable } from "./self-play";

/** The number of pairs of games between two updates of the weights. */
const PAIRS = 100;
/** A trial changes a weight by this fraction of its size. A smaller weight is treated as `LEAST_SIZE`. */
const SPREAD = 0.35;
const LEAST_SIZE = 0.5;
/** The initial step size, as a fraction of a trial's change. */
const STEP = 0.3;
/**
 * A run with more generations than this takes smaller steps, so that noise does not move a weight further.
 */
const USUAL_GENERATIONS = 100;

/**
 * Returns a reward from 0 to 1: half for winning, and half for the lead over the best opponent, which is less
 * noisy.
 */
function rewardOf(tooling: Tunable, start: Start<TableTypes>, bots: readonly AnyBot[], seat: number): number {
  const { state } = runBots(tooling, start, bots, []);
  const scores = tooling.tuning.scores(state);
  const lead = at(scores, seat) - most(scores.filter((_score, other) => other !== seat));
  return (Number(tooling.table.rules.result(state)?.[seat] === 1) + 1 / (1 + Math.exp(-lead))) / 2;
}

/** The result is the mean of the later generations, which evens out their noise. */
export function* evolve(tooling: Tunable, games: number, seed: number): Generator<Generation> {
  const { initial, luck, weightsOf, botOf, startOf, opponentOf } = selfPlay(tooling, seed);
  const generations = Math.ceil(games / (2 * PAIRS));
  let values = initial;
  let mean = values;
  const spreads = values.map((value) => SPREAD * Math.max(LEAST_SIZE, Math.abs(value)));
  const firstStep = STEP * Math.min(1, Math.sqrt(USUAL_GENERATIONS / generations));

  for (let generation = 0; generation < generations; generation++) {
    const self = botOf(values);
    // Both games of a pair have the same deal, and opposite changes.
    const trials = range(PAIRS).map((pair) => {
      const start = startOf(generation * PAIRS + pair);
      const [seat, signs] = [luck.pick(start.players), initial.map(() => 2 * luck.pick(2) - 1)];
      const others = range(start.players).map(() => opponentOf(self));
      const rewards = [1, -1].map((way) => {
        const tried = botOf(
          values.map((value, index) => value + way * at(signs, index) * at(spreads, index)),
        );
        return rewardOf(
          tooling,
          start,
          others.map((bot, other) => (other === seat ? tried : bot)),
          seat,
        );
      });
      return { signs, reward: sum(rewards) / 2, difference: at(rewards, 0) - at(rewards, 1) };
    });

    const noise = Math.sqrt(sum(trials.map(({ difference }) => difference ** 2))) + 1e-9;
    const step = firstStep * (1 - (0.7 * generation) / generations);
    values = values.map((value, index) => {
      const evidence = sum(trials.map(({ signs, difference }) => at(signs, index) * difference)) / noise;
      return value + step * evidence * at(spreads, index);
    });
    const averaged = Math.max(1, generation + 1 - Math.floor(0.7 * generations));
    mean = mean.map((value, index) => value + (at(values, index) - value) / averaged);
    yield {
      weights: weightsOf(mean),
      games: 2 * PAIRS * (generation + 1),
      meanReward: sum(trials.map(({ reward }) => reward)) / PAIRS,
    };
  }
}
