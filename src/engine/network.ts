// A small neural network with one hidden layer, by which a bot judges positions. `tablewright tune` trains it.
import { best, range } from "./lists";
import { spend } from "./work-budget";

/** Numbers that describe a position, in named groups. A group that the network does not know counts as zeros. */
export type Inputs = readonly (readonly [group: string, values: readonly number[]])[];

export interface Network {
  /** Each group has a row for each of its numbers, and each row has a weight for each hidden unit. */
  rows: Partial<Record<string, number[][]>>;
  bias: number[];
  output: number[];
}

/** Returns the index of the best change. A change holds what one move would add to the position's numbers. */
export type Picker = (position: Inputs, changes: readonly Inputs[]) => number;

const UNIT_COST = 30;
const PAIR_COST = 42;
const VALUE_COST = 35;

/** Rows are added two at a time, which halves the loop's own instructions in Lua. */
function addRows(
  sums: number[],
  a: number,
  rowA: readonly number[],
  b: number,
  rowB: readonly number[],
): void {
  spend(PAIR_COST * sums.length);
  const units = sums.length;
  for (let unit = 0; unit < units; unit++)
    sums[unit] = (sums[unit] as number) + a * (rowA[unit] as number) + b * (rowB[unit] as number);
}

function withInputs({ rows }: Network, start: readonly number[], inputs: Inputs): number[] {
  spend(UNIT_COST * start.length);
  const sums = start.slice();
  let waiting: readonly number[] | undefined;
  let waitingValue = 0;
  for (const [group, values] of inputs) {
    spend(VALUE_COST * values.length);
    const known = rows[group];
    for (let index = 0; index < values.length; index++) {
      const value = values[index] as number;
      const row = value === 0 ? undefined : known?.[index];
      if (row !== undefined && waiting !== undefined) {
        addRows(sums, waitingValue, waiting, value, row);
        waiting = undefined;
      } else if (row !== undefined) {
        waiting = row;
        waitingValue = value;
      }
    }
  }
  if (waiting !== undefined) addRows(sums, waitingValue, waiting, 0, waiting);
  return sums;
}

/** Scores each change by the logarithm of the odds of winning after it. */
export function scoresOf(network: Network, position: Inputs, changes: readonly Inputs[]): number[] {
  const { bias, output } = network;
  const shared = withInputs(network, bias, position);
  return changes.map((change) => {
    const sums = withInputs(network, shared, change);
    spend(UNIT_COST * sums.length);
    let score = 0;
    for (let unit = 0; unit < sums.length; unit++) {
      const sum = sums[unit] as number;
      if (sum > 0) score += sum * (output[unit] as number);
    }
    return score;
  });
}

export function pickerOf(network: Network): Picker {
  return (position, changes) => {
    const scores = scoresOf(network, position, changes);
    return best(range(scores.length), (index) => scores[index] as number) ?? 0;
  };
}
