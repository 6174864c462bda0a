// One seat that plays by the network in one game, and keeps what there is to learn from it.
import type { Chance } from "../../engine/chance";
import { at, most } from "../../engine/lists";
import { type Picker, scoresOf } from "../../engine/network";
import { chanceOf, type Example, type Trainer } from "./trainer";

/** How far a position's target trusts the rest of the game, against the network's view of the next position. */
const LAMBDA = 0.25;
const FINE = 10_000;

interface Step {
  example: Example;
  /** The chance of winning after the move that was made, and after the best one. */
  made: number;
  best: number;
}

export interface Curiosity {
  /** The share of moves that are picked at random. */
  random: number;
  /** The others are the best, once up to this much has been added to each score. */
  noise: number;
}

export class Pupil {
  private readonly steps: Step[] = [];

  constructor(
    private readonly trainer: Trainer,
    private readonly luck: Chance,
    private readonly curiosity: Curiosity,
  ) {}

  readonly pick: Picker = (position, changes) => {
    const { trainer, luck, curiosity } = this;
    const scores = scoresOf(trainer.network, position, changes);
    const noisy = scores.map((score) => score + (curiosity.noise * luck.pick(FINE)) / FINE);
    const picked =
      luck.pick(FINE) < curiosity.random * FINE ? luck.pick(scores.length) : noisy.indexOf(most(noisy));
    this.steps.push({
      example: trainer.exampleOf([...position, ...at(changes, picked)]),
      made: chanceOf(at(scores, picked)),
      best: chanceOf(most(scores)),
    });
    return picked;
  };

  /** Sets each position's target by temporal differences. What a curious move has cost is not held against earlier ones. */
  examples(win: number): Example[] {
    let target = win;
    for (const { example, made, best } of [...this.steps].reverse()) {
      example.target = target;
      target = best + LAMBDA * (target - made);
    }
    return this.steps.map(({ example }) => example);
  }
}
