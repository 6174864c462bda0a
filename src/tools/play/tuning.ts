// Tunes a strong bot's weights by an evolution strategy: games with slightly changed weights show which way is better.
import { scramble, SeatChance, seedStreams } from "../../engine/chance";
import { at, most, range, sum } from "../../engine/lists";
import type { Start } from "../../engine/match";
import { defaultOptions } from "../../engine/options";
import type { TableTypes } from "../../table/scene";
import type { Kit, Weights } from "../kit";
import { type AnyBot, botNamed, runBots } from "./bot-games";

/** Added to `--seed`, so that no game is one that `simulate` plays with a seed of the same size. */
export const TUNING_SEEDS = 1_000_000_000;
/** Pairs of games between two changes of the weights. */
const PAIRS = 100;
/** A trial changes a weight by this share of its size, and a small one as if it were of the least size. */
const SPREAD = 0.35;
const LEAST_SIZE = 0.5;
/** The share of a trial's change that one step moves a weight, at first. */
const STEP = 0.3;
/** A longer run takes smaller steps, so that noise alone moves a weight no further. */
const USUAL_GENERATIONS = 100;
/** One opponent in so many plays the weights so far, and the others are `greedy`. */
export const SELF_ONE_IN = 5;

export function botWith({ tuning }: Kit, weights: Weights): AnyBot {
  return (turn) => tuning.advise(turn, weights as never).move;
}

/** From 0 to 1. Half is for the win, and half for the lead over the best of the others, which is less noisy. */
function rewardOf(kit: Kit, start: Start<TableTypes>, bots: readonly AnyBot[], seat: number): number {
  const { state } = runBots(kit, start, bots, []);
  const scores = kit.tuning.scores(state);
  const lead = at(scores, seat) - most(scores.filter((_score, other) => other !== seat));
  return (Number(kit.table.rules.result(state)?.[seat] === 1) + 1 / (1 + Math.exp(-lead))) / 2;
}

export interface Generation {
  /** The mean of the later generations, which evens out their noise. */
  weights: Weights;
  games: number;
  meanReward: number;
}

export function* evolve(kit: Kit, games: number, seed: number): Generator<Generation> {
  const { tuning, table, skillOptions } = kit;
  const keys = Object.keys(tuning.weights);
  const luck = new SeatChance(seedStreams(TUNING_SEEDS + seed, 1), 0);
  const options = { ...defaultOptions(table.rules), ...skillOptions } as TableTypes["options"];
  const greedy = botNamed(kit, "greedy");
  const weightsOf = (values: readonly number[]): Weights =>
    Object.fromEntries(keys.map((key, index) => [key, at(values, index)]));
  const generations = Math.ceil(games / (2 * PAIRS));
  let values = keys.map((key) => tuning.weights[key] ?? 0);
  let mean = values;
  const spreads = values.map((value) => SPREAD * Math.max(LEAST_SIZE, Math.abs(value)));
  const firstStep = STEP * Math.min(1, Math.sqrt(USUAL_GENERATIONS / generations));

  for (let generation = 0; generation < generations; generation++) {
    const self = botWith(kit, weightsOf(values));
    // Both games of a pair have the same deal, and opposite changes.
    const trials = range(PAIRS).map((pair) => {
      const number = generation * PAIRS + pair;
      const players = at(tuning.players, number % tuning.players.length);
      const start = { players, options, seed: scramble(TUNING_SEEDS + seed, number) };
      const [seat, signs] = [luck.pick(players), keys.map(() => 2 * luck.pick(2) - 1)];
      const others = range(players).map(() => (luck.pick(SELF_ONE_IN) === 0 ? self : greedy));
      const rewards = [1, -1].map((way) => {
        const tried = botWith(
          kit,
          weightsOf(values.map((value, index) => value + way * at(signs, index) * at(spreads, index))),
        );
        return rewardOf(
          kit,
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
