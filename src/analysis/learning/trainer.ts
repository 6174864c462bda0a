// Changes a network's weights toward the outcomes of positions, by gradient descent with Adam.
import type { Chance } from "../../engine/chance";
import { range } from "../../engine/lists";
import type { Inputs, Network } from "../../engine/network";

const HIDDEN_UNITS = 32;
/** A new weight is at most this far from 0. */
const FIRST_WEIGHT = 0.1;
const MOMENTUM = 0.9;
const SQUARES_MEMORY = 0.999;
/** It pulls every weight toward 0, which keeps rare inputs from being trusted too much. */
const DECAY = 0.01;

/** One row of weights, and what Adam keeps for it. */
interface Row {
  weights: number[];
  gradient: Float64Array;
  momentum: Float64Array;
  squares: Float64Array;
}

/** A position's numbers that are not 0, and its chance of winning. */
export interface Example {
  rows: Row[];
  values: number[];
  target: number;
}

export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

export class Trainer {
  readonly network: Network;
  private readonly rows = new Map<number[], Row>();
  private readonly sums: Float64Array;
  private steps = 0;

  /** A network with no hidden units starts afresh. Inputs that it does not know get new rows. */
  constructor(
    start: Network,
    private readonly luck: Chance,
  ) {
    this.network =
      start.bias.length > 0
        ? structuredClone(start)
        : { rows: {}, bias: this.newWeights(HIDDEN_UNITS), output: this.newWeights(HIDDEN_UNITS) };
    this.sums = new Float64Array(this.network.bias.length);
  }

  exampleOf(inputs: Inputs): Example {
    const example: Example = { rows: [], values: [], target: 0 };
    for (const [group, values] of inputs) {
      const known = (this.network.rows[group] ??= []);
      values.forEach((value, index) => {
        const weights = (known[index] ??= this.newWeights(this.sums.length));
        if (value === 0) return;
        example.rows.push(this.rowOf(weights));
        example.values.push(value);
      });
    }
    return example;
  }

  /** Takes one step that lowers the examples' cross-entropy. */
  learn(examples: readonly Example[], rate: number): void {
    const [bias, output] = [this.rowOf(this.network.bias), this.rowOf(this.network.output)];
    for (const example of examples) this.addGradient(example, bias, output);
    this.steps += 1;
    const step = (rate * Math.sqrt(1 - SQUARES_MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    for (const { weights, gradient, momentum, squares } of this.rows.values()) {
      for (let unit = 0; unit < weights.length; unit++) {
        const slope = (gradient[unit] as number) / examples.length;
        const mean = (momentum[unit] = MOMENTUM * (momentum[unit] as number) + (1 - MOMENTUM) * slope);
        const square = (squares[unit] =
          SQUARES_MEMORY * (squares[unit] as number) + (1 - SQUARES_MEMORY) * slope * slope);
        weights[unit] =
          (weights[unit] as number) * (1 - rate * DECAY) - (step * mean) / (Math.sqrt(square) + 1e-6);
      }
      gradient.fill(0);
    }
  }

  private addGradient({ rows, values, target }: Example, bias: Row, output: Row): void {
    const { sums } = this;
    const units = sums.length;
    sums.set(bias.weights);
    for (let index = 0; index < rows.length; index++) {
      const { weights } = rows[index] as Row;
      const value = values[index] as number;
      for (let unit = 0; unit < units; unit++) (sums[unit] as number) += value * (weights[unit] as number);
    }
    let score = 0;
    for (let unit = 0; unit < units; unit++)
      score += Math.max(0, sums[unit] as number) * (output.weights[unit] as number);
    const error = chanceOf(score) - target;
    // From here on, `sums` holds the error's slope at each hidden unit.
    for (let unit = 0; unit < units; unit++) {
      const active = Math.max(0, sums[unit] as number);
      (output.gradient[unit] as number) += error * active;
      sums[unit] = active > 0 ? error * (output.weights[unit] as number) : 0;
      (bias.gradient[unit] as number) += sums[unit] as number;
    }
    for (let index = 0; index < rows.length; index++) {
      const { gradient } = rows[index] as Row;
      const value = values[index] as number;
      for (let unit = 0; unit < units; unit++) (gradient[unit] as number) += value * (sums[unit] as number);
    }
  }

  private rowOf(weights: number[]): Row {
    const zeros = (): Float64Array => new Float64Array(weights.length);
    const row = this.rows.get(weights) ?? { weights, gradient: zeros(), momentum: zeros(), squares: zeros() };
    this.rows.set(weights, row);
    return row;
  }

  private newWeights(count: number): number[] {
    return range(count).map(() => FIRST_WEIGHT * (this.luck.pick(2001) / 1000 - 1));
  }
}
