// The deals and the opponents that a bot is tuned against, by either method.
import { type AnyBot, botNamed } from "../builder/bot-games";
import type { GameTooling, Weights } from "../builder/game-tooling";
import { type Chance, seededChance } from "../engine/chance";
import { scramble } from "../engine/lehmer";
import { at } from "../engine/lists";
import type { Start } from "../engine/match";
import type { TableTypes } from "../table/ui/controls";
import { testsOf } from "../testing/game-tests";
import { anyOptions } from "./grid";

/**
 * This is added to `--seed`, so that tuning does not use the games that `simulate` plays with similar seeds.
 */
export const TUNING_SEEDS = 1_000_000_000;
/** One opponent in this many uses the current weights, and the others are the rivals. */
const SELF_ONE_IN = 5;

export interface Generation {
  weights: Weights;
  games: number;
  meanReward: number;
}

interface SelfPlay {
  /** The committed weights, as a list. */
  initial: number[];
  luck: Chance;
  weightsOf: (values: readonly number[]) => Weights;
  botOf: (values: readonly number[]) => AnyBot;
  startOf: (number: number) => Start<TableTypes>;
  opponentOf: (self: AnyBot) => AnyBot;
}

/** A game that has weights to tune. The default rival is `greedy`. */
export type Tunable = GameTooling & Required<Pick<GameTooling, "tuning">> & { rivals?: readonly AnyBot[] };

export function selfPlay(tooling: Tunable, seed: number): SelfPlay {
  const { tuning } = tooling;
  const { skillOptions } = testsOf(tooling);
  const rivals = tooling.rivals ?? [botNamed(tooling, "greedy")];
  const keys = Object.keys(tuning.weights);
  const luck = seededChance({ seed: TUNING_SEEDS + seed });
  const weightsOf = (values: readonly number[]): Weights =>
    Object.fromEntries(keys.map((key, index) => [key, at(values, index)]));
  return {
    initial: Object.values(tuning.weights),
    luck,
    weightsOf,
    botOf: (values) => {
      const weights = weightsOf(values);
      return (turn) => tuning.advise(turn, weights as never).move;
    },
    startOf: (number) => ({
      players: at(tuning.players, number % tuning.players.length),
      options: { ...anyOptions(tooling, luck), ...skillOptions } as TableTypes["options"],
      seed: scramble(TUNING_SEEDS + seed, number),
    }),
    opponentOf: (self) => (luck.pick(SELF_ONE_IN) === 0 ? self : at(rivals, luck.pick(rivals.length))),
  };
}
