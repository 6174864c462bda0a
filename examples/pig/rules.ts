import {
  at,
  between,
  defineRules,
  type Infer,
  list,
  movesOf,
  placesByMost,
  range,
  record,
  type TypesOf,
  upTo,
  whole,
} from "tablewright";
import type { messages } from "./messages/en";

const State = record(
  ["goal", whole],
  ["turn", upTo(3)],
  ["face", between(1, 6)],
  ["rolls", whole],
  ["pot", whole],
  ["scores", list(whole, 4)],
);
type State = Infer<typeof State>;

const move = movesOf<State, typeof messages>();

function endTurn(state: State): void {
  state.pot = 0;
  state.turn = (state.turn + 1) % state.scores.length;
}

const roll = move("roll", [], {
  undo: "random",
  apply: ({ state, seat, chance, log }) => {
    state.face = chance.die();
    state.rolls += 1;
    if (state.face === 1) {
      log("lost", { player: seat, points: state.pot });
      endTurn(state);
    } else {
      log("rolled", { player: seat, face: state.face });
      state.pot += state.face;
    }
  },
});

const hold = move("hold", [], {
  check: (state) => (state.pot === 0 ? { key: "emptyPot" } : undefined),
  apply: ({ state, seat, log }) => {
    state.scores[seat] = at(state.scores, seat) + state.pot;
    log("held", { player: seat, points: state.pot });
    if (isOver(state)) log("won", { player: seat });
    endTurn(state);
  },
});

function isOver({ scores, goal }: State): boolean {
  return scores.some((score) => score >= goal);
}

export const rules = defineRules({
  id: "pig",
  players: [2, 4],
  options: [{ key: "goal", values: [50, 100] }],
  state: State,
  moves: [roll, hold],
  setup: (players, { goal }) => {
    return { goal, turn: 0, face: 1, rolls: 0, pot: 0, scores: range(players).map(() => 0) };
  },
  toAct: (state) => (isOver(state) ? undefined : state.turn),
  result: (state) => (isOver(state) ? placesByMost(state.scores) : undefined),
});

export type Rules = TypesOf<typeof rules>;
