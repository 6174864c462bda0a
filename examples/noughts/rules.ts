import {
  at,
  between,
  defineRules,
  type Infer,
  list,
  movesOf,
  oneOf,
  placesByMost,
  range,
  type Ranking,
  record,
  sum,
  type TypesOf,
  upTo,
} from "tablewright";
import type { messages } from "./messages/en";

export const MARKS = ["X", "O"] as const;
// prettier-ignore
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

const State = record(["turn", upTo(1)], ["squares", list(oneOf(["empty", "X", "O"]), 9)]);
type State = Infer<typeof State>;

const move = movesOf<State, typeof messages>();

export function squareAt(row: number, column: number): number {
  return (row - 1) * 3 + column - 1;
}

const mark = move(
  "mark",
  [
    ["row", between(1, 3)],
    ["column", between(1, 3)],
  ],
  {
    check: ({ squares }, { row, column }) =>
      squares[squareAt(row, column)] === "empty" ? undefined : { key: "taken" },
    apply: ({ state, seat, log }, { row, column }) => {
      state.squares[squareAt(row, column)] = at(MARKS, seat);
      log("marked", { player: seat, row, column });
      state.turn = 1 - seat;
    },
  },
);

/** With a full board and no line, both have 0 and share first place. */
function result({ squares }: State): Ranking | undefined {
  const lines = MARKS.map(
    (own) => LINES.filter((line) => line.every((square) => squares[square] === own)).length,
  );
  return sum(lines) > 0 || !squares.includes("empty") ? placesByMost(lines) : undefined;
}

export const rules = defineRules({
  id: "noughts",
  players: [2, 2],
  state: State,
  moves: [mark],
  setup: (): State => ({ turn: 0, squares: range(9).map(() => "empty") }),
  toAct: (state) => (result(state) === undefined ? state.turn : undefined),
  result,
});

export type Rules = TypesOf<typeof rules>;
