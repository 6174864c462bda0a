// Fits additive weights: two moves are played out from one position, and the difference in outcome is
// regressed on the weights. If luck decides most games, this learns far more per game than trying changed
// weights does.
import { type AnyBot, nextBotMove } from "../builder/bot-games";
import { at, range } from "../engine/lists";
import { type Match, play, type Played, startMatch, turnOf } from "../engine/match";
import type { TableTypes } from "../table/ui/controls";
import { testsOf } from "../testing/game-tests";
import { type Generation, selfPlay, type Tunable } from "./self-play";

/** Games played out between two fits. */
const GAMES = 2000;
/** Each pair of moves is played out this many times, with different shuffles. */
const REPEATS = 2;
/** The prior that pulls a weight toward its initial value counts as this many samples. */
const PRIOR = 400;

/** Solves `matrix × x = vector` by the Gauss-Seidel method. The prior guarantees that it converges. */
function solve(matrix: readonly number[][], vector: readonly number[], start: readonly number[]): number[] {
  const values = [...start];
  for (let sweep = 0; sweep < 300; sweep++) {
    matrix.forEach((row, index) => {
      const error =
        at(vector, index) - row.reduce((total, factor, other) => total + factor * at(values, other), 0);
      values[index] = at(values, index) + error / at(row, index);
    });
  }
  return values;
}

function playOut(
  tooling: Tunable,
  from: Match<TableTypes>,
  first: Played<TableTypes>,
  bots: readonly AnyBot[],
): number {
  const { rules } = tooling.table;
  const match = structuredClone(from);
  for (
    let next: Played<TableTypes> | undefined = first;
    next !== undefined;
    next = nextBotMove(tooling, match, bots)
  )
    play(rules, match, next);
  return rules.result(match.state)?.[first.seat] === 1 ? 100 : 0;
}

export function* fit(
  tooling: Tunable,
  rate: NonNullable<Tunable["tuning"]["rate"]>,
  games: number,
  seed: number,
  batch = GAMES,
): Generator<Generation> {
  const { rules } = tooling.table;
  const { initial, luck, weightsOf, botOf, startOf, opponentOf } = selfPlay(tooling, seed);
  const identity = range(initial.length).map((row) =>
    initial.map((_value, column) => Number(row === column)),
  );
  const units = identity.map(weightsOf);
  const matrix = identity.map((row) => row.map((value) => PRIOR * value));
  let values = initial;
  const vector = values.map((value) => PRIOR * value);
  let [played, won, dealt] = [0, 0, 0];

  /** Compares the best move with another one, if the seat has a choice. */
  const sample = (match: Match<TableTypes>, seat: number, bots: readonly AnyBot[]): void => {
    const turn = turnOf(rules, match, seat);
    const rated = rate(turn, weightsOf(values) as never);
    if (rated.length < 2) return;
    const order = range(rated.length).sort((a, b) => at(rated, b).score - at(rated, a).score);
    const pair = [at(order, 0), at(order, 1 + luck.pick(Math.min(3, rated.length - 1)))] as const;
    const features = units
      .map((unit) => rate(turn, unit as never))
      .map((each) => at(each, pair[0]).score - at(each, pair[1]).score);
    const position = structuredClone(match);
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      const [first = 0, second = 0] = pair.map((index) =>
        playOut(tooling, position, { seat, move: at(rated, index).move }, bots),
      );
      features.forEach((feature, row) => {
        vector[row] = at(vector, row) + feature * (first - second);
        if (feature !== 0)
          matrix[row] = at(matrix, row).map((sum, column) => sum + feature * at(features, column));
      });
      [played, won] = [played + 2, won + first / 100];
      testsOf(tooling).changeUnseen?.(position.state);
    }
  };

  for (let goal = batch; played < games; goal += batch) {
    const [self, before] = [botOf(values), { played, won }];
    for (; played < goal; dealt++) {
      const match = startMatch(rules, startOf(dealt));
      const { players } = match.start;
      const seat = luck.pick(players);
      const bots = range(players).map((other) => (other === seat ? self : opponentOf(self)));
      for (
        let next = nextBotMove(tooling, match, bots);
        next !== undefined;
        next = nextBotMove(tooling, match, bots)
      ) {
        if (next.seat === seat) sample(match, seat, bots);
        play(rules, match, next);
      }
    }
    values = solve(matrix, vector, values);
    yield {
      weights: weightsOf(values),
      games: goal,
      meanReward: (2 * (won - before.won)) / (played - before.played),
    };
  }
}
