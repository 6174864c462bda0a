import { gameNamed } from "../../../builder/games";
import { seededChance } from "../../../engine/chance";
import { botMove, play, randomBot, startMatch } from "../../../engine/match";
import { anyStart, forAll } from "../../../testing/suite/properties";
import { byTier } from "../../../testing/suite/tier";
import { LANDMARK_IDS } from "../data/types";
import { CARD_IDS } from "./cards";
import { payoutsOn } from "./forecast";
import { machiKoro2 as rules } from ".";

const tooling = gameNamed("machi-koro-2");
const newGame = (promos = false) =>
  rules.setup(3, { promos, turnOrder: "joining" }, seededChance({ seed: 5 }));

const MOVES = [
  ...[1, 2].map((dice) => ({ move: "roll", dice })),
  ...["skip", "pass"].map((move) => ({ move })),
  ...LANDMARK_IDS.map((landmark) => ({ move: "build", landmark })),
  ...CARD_IDS.flatMap((card) => ["buy", "give"].map((move) => ({ move, card }))),
];
const TRADES = CARD_IDS.flatMap((give) =>
  CARD_IDS.flatMap((take) => [0, 1, 2, 3, 4].map((target) => ({ move: "trade", give, take, target }))),
);

function inRandomGames(runs, look) {
  forAll(anyStart(tooling), runs, (start) => {
    const match = startMatch(rules, start);
    while (rules.result(match.state) === undefined) {
      const seat = match.state.turn.roller;
      look(match.state, seat);
      play(rules, match, { seat, move: botMove(rules, match, seat, randomBot()) });
    }
  });
}

test("the list of moves holds exactly the moves that pass the check", () => {
  const kinds = new Set();
  inRandomGames(byTier(8, 30), (state, seat) => {
    const text = (moves) => moves.map((move) => Object.entries(move).sort().join()).sort();
    const candidates = state.turn.phase === "trade" ? [...MOVES, ...TRADES] : MOVES;
    const listed = rules.moves(state, seat);
    expect(text(listed)).toEqual(
      text(candidates.filter((move) => rules.check(state, seat, move) === undefined)),
    );
    for (const { move } of listed) kinds.add(move);
  });
  expect(kinds.size).toBe(7);
});

/** What these dice really bring each seat, less the coin for an empty purse. */
function gainsOf(state, seat, faces) {
  const [copy, left] = [structuredClone(state), [...faces]];
  const events = rules.apply(copy, seat, { move: "roll", dice: faces.length }, { die: () => left.pop() });
  while (copy.turn.phase === "trade") events.push(...rules.apply(copy, seat, { move: "skip" }));
  const relief = events.some(({ card }) => card === "empty-purse") ? 1 : 0;
  return copy.cities.map(
    ({ coins }, each) => coins - state.cities[each].coins - (each === seat ? relief : 0),
  );
}

test("the strip's forecast is what the dice then pay", () => {
  let [turns, open] = [0, 0];
  const FACES = [1, 2, 3, 4, 5, 6];
  inRandomGames(byTier(6, 20), (state, seat) => {
    if (state.turn.phase !== "roll" || turns++ % 9 !== 0) return;
    for (let total = 1; total <= 12; total++) {
      const single = total <= 6 ? [gainsOf(state, seat, [total])] : [];
      const pairs = FACES.filter((face) => FACES.includes(total - face)).map((face) =>
        gainsOf(state, seat, [face, total - face]),
      );
      payoutsOn(state, total).forEach(({ coins, isOpen, means }, each) => {
        const outcomes = [...single, ...pairs].map((gains) => gains[each]);
        expect([outcomes.includes(coins), isOpen]).toEqual([true, new Set(outcomes).size > 1]);
        if (single.length > 0) expect(means[0]).toBe(single[0][each]);
        if (pairs.length > 0)
          expect(means[1]).toBeCloseTo(pairs.reduce((all, gains) => all + gains[each], 0) / pairs.length);
        if (isOpen) open += 1;
      });
    }
  });
  expect(open).toBeGreaterThan(0);
});

test("a new game has three rows of five, 5 coins each, and the promos only if they are chosen", () => {
  const sizes = (promos) =>
    newGame(promos).rows.map(({ deck, piles }) => [
      piles.length,
      piles.reduce((all, { count }) => all + count, deck.length),
    ]);
  expect(sizes(false)).toEqual([
    [5, 46],
    [5, 40],
    [5, 20],
  ]);
  expect(sizes(true)[2]).toEqual([5, 23]);
  expect(tooling.scenarios.summary(newGame())).toMatchObject({
    coins: [5, 5, 5],
    phase: "opening",
    openingTurns: 9,
  });
});

test.each([
  ["negative coins", (state) => (state.cities[1].coins = -1)],
  ["lost or made", (state) => state.rows[0].deck.pop()],
  ["lost or made", (state) => state.cities[0].landmarks.push("forge")],
  ["not refilled", (state) => (state.rows[0].piles[0].count = 0)],
  ["the swaps do not fit", (state) => state.turn.trades.push("business-center")],
  ["the end does not fit", (state) => state.cities[2].landmarks.push("launch-pad")],
])("the invariants notice: %s", (fault, spoil) => {
  const state = newGame();
  expect(rules.fault(state)).toBeUndefined();
  spoil(state);
  expect(rules.fault(state)).toContain(fault);
});
