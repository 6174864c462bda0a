import { everyStart } from "../../../builder/bot-games";
import { gameNamed } from "../../../builder/games";
import { seededChance } from "../../../engine/chance";
import { range } from "../../../engine/lists";
import { moversOf, play, startMatch } from "../../../engine/match";
import { anyStart, forAll, mixedGame } from "../../../testing/suite/properties";
import { byTier } from "../../../testing/suite/tier";
import { macaoCards } from ".";
import { cardsFor, DEMANDS, JOKER, PACK, powerOf, RANKS, SUITS } from "./cards";

const tooling = gameNamed("macao-cards");
const starts = everyStart(tooling);

test("bot games over every player count and option end with every card accounted for", () => {
  const moves = new Set();
  const playOut = (start) => {
    const game = mixedGame(tooling, start);
    expect(game.error).toBeUndefined();
    for (const { move } of game.moves) moves.add(move.move);
  };
  forAll(
    anyStart(tooling),
    byTier(100, 840),
    playOut,
    starts.map((start, seed) => ({ ...start, seed })),
  );
  expect([...moves].sort()).toEqual(["accept", "call", "catch", "draw", "pass", "play"]);
});

test("the deal goes one at a time from the dealer's left, and the dealer is drawn by lot", () => {
  const unshuffled = { shuffle: () => undefined, pick: () => 1 };
  const state = macaoCards.setup(3, starts[0].options, unshuffled);
  expect([state.current, state.hands[2], state.pile]).toEqual([2, ["2D", "5D", "8D", "JD", "AD"], ["QC"]]);
  const dealers = range(60).map(
    (seed) => startMatch(macaoCards, { ...starts[0], players: 4, seed }).state.dealer,
  );
  expect(new Set(dealers).size).toBe(4);
  expect([4, 5].map((players) => [false, true].map((jokers) => cardsFor(players, jokers).length))).toEqual([
    [52, 54],
    [104, 108],
  ]);
});

test("whatever players try, the listed moves are the legal ones, and a move that shows a card says so", () => {
  const tried = new Set();
  forAll(anyStart(tooling), byTier(60, 600), (start) => {
    const luck = seededChance({ seed: start.seed });
    const pick = (items) => items[luck.pick(items.length)];
    const match = startMatch(macaoCards, start);
    const { state } = match;
    while (state.phase !== "over" && match.movesMade < 150) {
      const seat = pick(moversOf(macaoCards.toAct(state)));
      const listed = macaoCards.moves(state, seat);
      const card = pick([pick(PACK), ...state.hands[seat]]);
      const wild = {
        move: "play",
        card,
        choice: pick([...DEMANDS, ...SUITS]),
        announced: pick(RANKS),
        call: pick([true, false]),
        as: card === JOKER ? pick(PACK) : undefined,
        more: pick([true, false, false]),
      };
      const move = pick([
        wild,
        { move: pick(["draw", "pass", "accept", "call", "catch"]), untilMatch: false },
        pick(listed),
      ]);
      const [finality, before] = [macaoCards.finality(state, seat, move), structuredClone(state)];
      const { refusal } = play(macaoCards, match, { seat, move });
      const isListed = listed.some((each) =>
        ["move", "card", "as", "more"].every((key) => each[key] === move[key]),
      );
      if (!["needsRank", "needsSuit"].includes(refusal?.key) && isListed !== (refusal === undefined))
        throw new Error(JSON.stringify([before, seat, move]));
      const hasShown = state.phase === "over" || String(state.stock) !== String(before.stock);
      tried.add(`${macaoCards.fault(state)} ${hasShown ? finality : "nothing shown"}`);
    }
  });
  expect([...tried].sort()).toEqual(["undefined nothing shown", "undefined revealing"]);
});

test("a view holds no card of another hand or of the stock", () => {
  const { state } = startMatch(macaoCards, { ...starts[0], players: 4, seed: 3 });
  const cardsIn = (viewer) =>
    JSON.stringify(macaoCards.view(state, viewer))
      .match(/"\w+[SHCD]"/g)
      .map((card) => JSON.parse(card));
  expect([cardsIn("spectator"), cardsIn(1)]).toEqual([state.pile, [...state.pile, ...state.hands[1]]]);
  expect(powerOf(state.pile[0], state.options)).toBe("plain");
});
