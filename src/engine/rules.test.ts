import { decode, encode } from "./codec";
import { movesOf } from "./move";
import { defineRules } from "./rules";
import { between, flag, record, upTo, whole } from "./schema";

const State = record(["turn", upTo(1)], ["secret", whole], ["total", whole]);
const move = movesOf();
const apply = ({ state, log }, { amount = 1 }) => {
  state.total += amount;
  log("added", { amount });
};

function rulesWith(...moves) {
  return defineRules({
    id: "adding",
    players: [2, 2],
    state: State,
    moves,
    setup: () => ({ turn: 0, secret: 7, total: 0 }),
    toAct: ({ turn, total }) => (total < 9 ? turn : undefined),
    view: ({ turn, total }) => ({ turn, total }),
    result: () => undefined,
  });
}

const START = { turn: 0, secret: 7, total: 0 };
const add = move(
  "add",
  [
    ["amount", between(1, 3)],
    ["isLoud", flag],
  ],
  {
    check: (_view, { amount }) => (amount === 2 ? { key: "notTwo" } : undefined),
    apply,
  },
);

test("one record gives a move's legal values, its refusals, its effect, its name and its stored form", () => {
  const rules = rulesWith(add);
  const moves = rules.moves(START, 0);
  expect(moves.map(({ amount, isLoud }) => `${amount} ${isLoud}`)).toEqual([
    "1 false",
    "1 true",
    "3 false",
    "3 true",
  ]);
  expect(rules.check(START, 0, { move: "add", amount: 2 })).toEqual({ key: "notTwo" });
  const state = { ...START };
  expect([rules.apply(state, 0, moves[3]), state.total]).toEqual([[{ key: "added", amount: 3 }], 3]);
  expect([rules.nameOf(moves[0]).key, rules.finality(START, 0, moves[0])]).toEqual(["add", "final"]);
  expect(decode(rules.moveSchema, encode(rules.moveSchema, moves[3]))).toEqual(moves[3]);
});

test("only the seat to act may move, unless the move says when it is legal", () => {
  const rules = rulesWith(add, move("shout", [], { when: () => undefined, apply }));
  const one = { move: "add", amount: 1, isLoud: false };
  expect(rules.check(START, 1, one)).toEqual({ key: "notYourTurn", player: 0 });
  expect(rules.check({ ...START, total: 9 }, 0, one)).toEqual({ key: "over" });
  expect(rules.moves(START, 1)).toEqual([{ move: "shout" }]);
});

test("a check sees the view and never the state", () => {
  const rules = rulesWith(move("peek", [], { check: (view) => ({ key: Object.keys(view).join() }), apply }));
  expect(rules.check(START, 0, { move: "peek" })).toEqual({ key: "turn,total" });
});

test("two moves of one name, and a field with too many values to try, are named", () => {
  expect(() => rulesWith(add, add)).toThrow("two moves are called add");
  const rules = rulesWith(move("bid", [["amount", whole]], { apply }));
  expect(() => rules.moves(START, 0)).toThrow("bid needs choices, since its field amount");
});
