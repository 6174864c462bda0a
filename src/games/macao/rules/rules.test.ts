import { BalanceTally, estimate } from "../../../analysis/balance";
import { botNamed, playBotGame } from "../../../builder/bot-games";
import { gameNamed } from "../../../builder/games";
import { range, sum } from "../../../engine/lists";
import { play, startMatch } from "../../../engine/match";
import { checked } from "../../../files/schema";
import { anyStart, coveringStarts, forAll } from "../../../testing/suite/properties";
import { scenariosOf } from "../../../testing/suite/rules";
import { byTier } from "../../../testing/suite/tier";
import { EFFECT_KINDS } from "../data/cards-schema";
import { BOARD } from "../data/files";
import { position } from "../tooling/position";
import { isSpent } from "../ui/drafts";
import { shipSpot } from "../ui/sea";
import { macao } from ".";
import { CARDS, distance } from "./components";

const tooling = gameNamed("macao");
const OPTIONS = { diceOrder: "wall" };
const stateAt = (given) => checked(position(OPTIONS), given, "the test");

test("each port is as far from the start as the rules say", () => {
  const ports = BOARD.spaces.filter(({ port }) => port).map(({ id }) => [id, distance(BOARD.start, id)]);
  // prettier-ignore
  expect(Object.fromEntries(ports)).toEqual({
    genova: 4, marseille: 5, hamburg: 5, lisboa: 6, antwerpen: 6, amsterdam: 7, barcelona: 7, london: 8,
  });
});

test("each of the 20 kinds of effect is on a card, and has a scenario", () => {
  const named = scenariosOf(tooling).map(({ name }) => name.split(":")[0]);
  expect(new Set(CARDS.map(({ effect }) => effect.kind))).toEqual(new Set(EFFECT_KINDS));
  expect([EFFECT_KINDS.length, EFFECT_KINDS.filter((kind) => !named.includes(kind))]).toEqual([20, []]);
});

test.each([2, 3, 4])("%i players start as the rules say, and see all but the deck", (players) => {
  const { state } = startMatch(macao, { players, options: OPTIONS, seed: players });
  const { deck, ...open } = state;
  expect(macao.view(state, "spectator")).toEqual(open);
  expect([state.row.length, state.offices.length, deck.length]).toEqual([players + 2, 24, 94 - players]);
  expect(state.queue).toEqual([...state.wallOrder].reverse());
  expect(state.players).toMatchObject(
    Array(players).fill({ gold: 5, prestige: 0, wall: 0, ship: "anchorage" }),
  );
});

test("a ship that is put back, or dropped on another, is on that space", () => {
  for (const { id } of BOARD.spaces) {
    const view = stateAt({ players: Array(4).fill({ ship: id }) });
    for (const seat of range(4))
      expect(
        tooling.table.drop({ view, text: tooling.table.text }, "ship.0", shipSpot(view, seat), [0]).target
          .move.to,
      ).toBe(id);
  }
});

describe("games of greedy bots", () => {
  const games = [];
  beforeAll(() => {
    const playOut = (start) =>
      void games.push(playBotGame(tooling, start, Array(start.players).fill(botNamed(tooling, "greedy"))));
    forAll(anyStart(tooling), byTier(12, 300), playOut, coveringStarts(tooling));
  });
  const endOf = ({ start, moves }) => {
    const match = startMatch(macao, start);
    for (const played of moves) play(macao, match, played);
    return match.state;
  };

  test("keep the invariants", () => {
    expect(games.flatMap(({ error }) => error ?? [])).toEqual([]);
  });

  test("leave a player only the pass exactly when the table says so", () => {
    for (const { start, moves } of games.slice(0, 9)) {
      const match = startMatch(macao, start);
      for (const played of moves) {
        const { state } = match;
        if (state.phase === "actions")
          expect(isSpent(state, played.seat)).toBe(macao.moves(state, played.seat).length === 1);
        play(macao, match, played);
      }
    }
  });

  test("activate most of their cards, deliver their goods and take few markers", () => {
    const players = games.flatMap((game) => endOf(game).players);
    const mean = (countOf) => sum(players.map(countOf)) / players.length;
    expect(mean(({ active }) => active.length)).toBeGreaterThan(11);
    expect(mean(({ cargo }) => cargo.length)).toBeLessThan(0.5);
    expect(mean(({ punish }) => punish)).toBeLessThan(2);
  });

  test("are tallied by card and by starting place", () => {
    const [game] = games.filter(({ start }) => start.players === 2);
    const tally = new BalanceTally(tooling, tooling.balance, 2);
    tally.add(game);
    tally.add(game);
    const { winRates, cards } = tally.report();
    const [first] = startMatch(macao, game.start).state.wallOrder;
    const scores = tooling.balance.scores(endOf(game));
    const [card] = endOf(game).players[0].active;
    expect(winRates.map(({ mean }) => mean)).toEqual(game.ranking[first] === 1 ? [1, 0] : [0, 1]);
    expect(cards.find(({ id }) => id === card)).toMatchObject({
      ...{ offered: 2, taken: 2, activated: 2, standsOut: false },
      lead: { mean: scores[0] - scores[1], margin: 0 },
    });
    expect(estimate([1, 3, 1, 3, 2])).toEqual({ mean: 2, margin: 1.96 * Math.sqrt(1 / 5) });
  });
});

test("every card can be activated for its cost, and then scored", () => {
  for (const { id, cost } of CARDS) {
    const match = startMatch(macao, { players: 2, options: OPTIONS, seed: 1 });
    match.state = stateAt({ round: 12, players: [{ tableau: [id], supply: cost }, {}] });
    const activation = macao.moves(match.state, 0).find(({ move }) => move === "activate");
    const moves = [
      activation,
      { move: "pass", keep: [] },
      { move: "pass", keep: [] },
      { move: "score" },
      { move: "score" },
    ];
    for (const move of moves)
      expect(play(macao, match, { seat: macao.toAct(match.state).seats[0], move }).refusal).toBeUndefined();
    expect([match.state.players[0].active, macao.fault(match.state)]).toEqual([[id], undefined]);
  }
});

test.each([
  ["a card is lost", ({ deck }) => deck.pop()],
  ["there twice", (state) => (state.players[0].tableau = [state.deck[0]])],
  ["overspent", ({ players }) => (players[0].gold = -1)],
  ["outlasted", (state) => (state.queue = [1])],
  ["wall order", ({ players }) => (players[1].wall = 1)],
  ["two owners", ({ players }) => players.forEach((player) => (player.quarters = ["q03"]))],
  ["a tile is lost", ({ players }) => (players[0].quarters = ["q01"])],
  ["from nowhere", ({ players }) => Object.assign(players[0], { quarters: ["q01"], cargo: ["tea"] })],
  ["the dice", (state) => (state.dice = [])],
])("the invariants notice: %s", (cause, corrupt) => {
  const state = stateAt({ round: 5, players: [{ supply: { red: 1 } }, {}] });
  expect(macao.fault(state)).toBeUndefined();
  corrupt(state);
  expect(macao.fault(state)).toContain(cause);
});
