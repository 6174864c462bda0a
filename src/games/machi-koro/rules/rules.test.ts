import fc from "fast-check";
import { gameNamed } from "../../../builder/games";
import { seededChance } from "../../../engine/chance";
import { decode, encode } from "../../../engine/codec";
import { botMove, play, randomBot, startMatch } from "../../../engine/match";
import { defaultOptions } from "../../../engine/options";
import { anyStart, forAll } from "../../../testing/suite/properties";
import { byTier } from "../../../testing/suite/tier";
import { takeFromMarket } from "../../machi-koro-common/rules/piles";
import { LANDMARK_IDS } from "../data/types";
import { CARD_IDS } from "./cards";
import { returnToMarket } from "./market";
import { machiKoro } from ".";

const tooling = gameNamed("machi-koro");
const BOTH = [false, true];
const SEATS = [0, 1, 2, 3, 4];
const options = defaultOptions(machiKoro);
/** The default sets have every card, and these options change which moves there are. */
const VARIANTS = [{}, { timing: "printed" }, { conventionCenter: "every-copy" }, { sets: "bright-lights" }];
const anyGame = fc
  .tuple(anyStart(tooling), fc.constantFrom(...VARIANTS))
  .map(([start, variant]) => ({ ...start, options: { ...options, ...variant } }));
const newGame = (players = 3) => machiKoro.setup(players, options, seededChance({ seed: 5 }));

/** Every well-formed move but the trades, which are too many to try in each state. */
const MOVES = [
  ...[1, 2, 3].map((dice) => ({ move: "roll", dice })),
  ...[1, 2, 3, 4, 5, 6].map((face) => ({ move: "drop", face })),
  ...["reroll", "plus-two", "accept", "invest", "pass"].map((move) => ({ move })),
  ...LANDMARK_IDS.flatMap((landmark) => ["demolish", "build"].map((move) => ({ move, landmark }))),
  ...SEATS.map((target) => ({ move: "charge", target })),
  ...CARD_IDS.flatMap((card) => [
    { move: "renovate", card },
    { move: "buy", card },
    ...BOTH.flatMap((closed) => [
      { move: "activate", card, closed },
      ...SEATS.flatMap((target) => BOTH.map((waiting) => ({ move: "give", card, target, closed, waiting }))),
    ]),
  ]),
];
const TRADES = CARD_IDS.flatMap((give) =>
  CARD_IDS.flatMap((take) =>
    SEATS.flatMap((target) =>
      BOTH.flatMap((giveClosed) =>
        BOTH.map((takeClosed) => ({ move: "trade", give, take, target, giveClosed, takeClosed })),
      ),
    ),
  ),
);

test("the list of moves holds exactly the moves that pass the check, and states survive storing", () => {
  const kinds = new Set();
  forAll(anyGame, byTier(12, 30), (start) => {
    const match = startMatch(machiKoro, start);
    while (machiKoro.result(match.state) === undefined) {
      const { state } = match;
      const seat = state.turn.roller;
      const stored = encode(machiKoro.stateSchema, state);
      const candidates = state.turn.pending.includes("business-center") ? [...MOVES, ...TRADES] : MOVES;
      const legal = candidates.filter((move) => machiKoro.check(state, seat, move) === undefined);
      const listed = machiKoro.moves(state, seat);
      const text = (moves) =>
        moves
          .map((move) => encode(machiKoro.moveSchema, move))
          .sort()
          .join();
      expect(text(listed)).toBe(text(legal));
      expect(encode(machiKoro.stateSchema, state)).toBe(stored);
      if (match.movesMade % 25 === 0) expect(decode(machiKoro.stateSchema, stored)).toEqual(state);
      for (const { move } of listed) kinds.add(move);
      play(machiKoro, match, { seat, move: botMove(machiKoro, match, seat, randomBot()) });
    }
  });
  expect(kinds.size).toBe(15);
});

test("a move's finality predicts what it does: it rolls, draws a card, ends the turn, or does none of these", () => {
  const seen = new Set();
  forAll(anyGame, byTier(30, 100), (start) => {
    const match = startMatch(machiKoro, start);
    const { state } = match;
    const snapshot = () => ({
      dice: match.streams.dice.join(),
      decks: state.rows.map(({ deck }) => deck.length).join(),
      turn: state.turn,
    });
    while (machiKoro.result(state) === undefined) {
      const seat = state.turn.roller;
      const move = botMove(machiKoro, match, seat, randomBot());
      const [foretold, before] = [machiKoro.finality(state, seat, move), snapshot()];
      play(machiKoro, match, { seat, move });
      const after = snapshot();
      const final = after.turn !== before.turn || after.turn.phase === "over";
      const plain = after.decks !== before.decks ? "revealing" : final ? "final" : "undoable";
      seen.add(`${move.move} ${foretold} ${after.dice !== before.dice ? "random" : plain}`);
    }
  });
  expect([...seen].filter((line) => !/ (\w+) \1$/.test(line))).toEqual([]);
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "buy undoable undoable",
      "buy final final",
      "buy revealing revealing",
      "accept random random",
    ]),
  );
});

test("a view does not depend on the order of the decks", () => {
  const state = newGame();
  const before = JSON.stringify(machiKoro.view(state, 0));
  for (const row of state.rows) row.deck.reverse();
  expect(JSON.stringify(machiKoro.view(state, 0))).toBe(before);
});

test("a replacement pile takes the emptied place, even when an earlier place is empty", () => {
  const pile = (card) => ({ card, count: 1 });
  const rows = [{ id: "main", limit: 2, piles: [pile("park"), pile("stadium")], deck: ["publisher"] }];
  returnToMarket(rows, "convention-center");
  takeFromMarket(rows, "park");
  takeFromMarket(rows, "convention-center");
  expect(rows[0].piles.map(({ card, count }) => (count > 0 ? card : "empty"))).toEqual([
    "empty",
    "stadium",
    "publisher",
  ]);
});

test.each([
  ["negative coins", (state) => (state.cities[1].coins = -1)],
  ["lost or made", (state) => state.rows[0].deck.pop()],
  ["lost or made", (state) => (state.cities[0].cards.mine = 1)],
  ["more closed copies", (state) => (state.cities[0].closed.bakery = 2)],
  ["built twice", (state) => state.cities[2].landmarks.push("harbor", "harbor")],
  ["not refilled", (state) => (state.rows[0].piles[0].count = 0)],
  ["do not fit the phase", (state) => state.turn.pending.push("tv-station")],
  ["a seat is missing", (state) => (state.turn.roller = 3)],
])("the invariants notice: %s", (fault, spoil) => {
  const state = newGame();
  expect(machiKoro.fault(state)).toBeUndefined();
  spoil(state);
  expect(machiKoro.fault(state)).toContain(fault);
});

test("Bright Lights has 22 regular kinds with 6 copies each, and 5 major ones, in the 5-5-2 market", () => {
  const { rows } = machiKoro.setup(
    3,
    { ...options, sets: "bright-lights", market: "open" },
    seededChance({ seed: 5 }),
  );
  const cards = rows.map(({ deck, piles }) => [
    ...deck,
    ...piles.flatMap(({ card, count }) => Array(count).fill(card)),
  ]);
  expect(rows.map(({ limit }) => limit)).toEqual([5, 5, 2]);
  expect([cards[0].length + cards[1].length, cards[2].length, new Set(cards.flat()).size]).toEqual([
    22 * 6,
    5 * 3,
    27,
  ]);
});
