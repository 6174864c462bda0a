import { botNamed, everyStart, playBotGame } from "../../../builder/bot-games";
import { gameNamed } from "../../../builder/games";
import { range, sum } from "../../../engine/lists";
import { botMove, play, startMatch } from "../../../engine/match";
import { greedy } from "../bots/greedy";
import { appraiser } from "../bots/haggling";
import { chinatown } from ".";
import { BUSINESSES, DEAL_TABLE, TILES_IN_BOX } from "./data";
import { estateOf } from "./groups";
import { DISTRICTS, LOTS, siteOf } from "./map";
import { partiesTo, termsOf } from "./offers";
import { tileCount } from "./round";
import { stateAt } from "./setup";

const tooling = gameNamed("chinatown");
const options = { openCash: false, rotateStartPlayer: false };

function matchAt(players, year = 1966) {
  const match = startMatch(chinatown, { players: players.length, options, seed: 1 });
  return { ...match, state: stateAt(tooling.scenarios.position(options).parse({ year, players })) };
}

/** Each move of a bot game, with the match before it. */
function* replayed(start, names) {
  const match = startMatch(chinatown, start);
  for (const played of playBotGame(
    tooling,
    start,
    range(start.players).map((seat) => botNamed(tooling, names[seat % names.length])),
  ).moves) {
    yield [played, match.state];
    play(chinatown, match, played);
  }
  yield [undefined, match.state];
}

test("the map has 85 lots in six districts, and 119 adjacent pairs, none across a street", () => {
  const pairs = LOTS.flatMap((lot) =>
    siteOf(lot)
      .neighbours.filter((next) => next > lot)
      .map((next) => [lot, next]),
  );
  const districtOf = (lot) => DISTRICTS.findIndex((lots) => lots.includes(lot));
  expect([LOTS.length, DISTRICTS.map(({ length }) => length), pairs.length]).toEqual([
    85,
    [15, 12, 15, 16, 12, 15],
    119,
  ]);
  expect(pairs.filter(([a, b]) => districtOf(a) !== districtOf(b))).toEqual([]);
});

test("there are 90 tiles, and only the rows for 2 and 6 players are house rules", () => {
  expect(sum(BUSINESSES.map((business) => TILES_IN_BOX[business]))).toBe(90);
  expect(DEAL_TABLE.filter(({ house }) => house).map(({ players }) => players)).toEqual([2, 6]);
});

test.each([
  [2, 74, 78],
  [3, 75, 81],
  [4, 76, 84],
  [5, 75, 85],
  [6, 72, 84],
])("%i players end with %i lots and %i tiles between them", (players, lots, tiles) => {
  const [, end] = [...replayed({ players, options, seed: players }, ["greedy", "random"])].at(-1);
  expect([Object.keys(end.board.owners).length, 90 - tileCount(end.bag)]).toEqual([lots, tiles]);
});

test.each([
  ["cash", (state) => (state.players[0].cash += 10), "the bank has paid"],
  ["a tile", (state) => (state.bag = { ...state.bag, photo: 5 }), "photo tiles"],
  ["a lot card", (state) => (state.players[1].dealt = state.players[0].dealt), "out twice"],
])("%s that is not accounted for is a fault", (_name, spoil, fault) => {
  const { state } = startMatch(chinatown, { players: 3, options, seed: 1 });
  spoil(state);
  expect(chinatown.fault(state)).toContain(fault);
});

test("the income that an offer shows is what the deal then brings", () => {
  let changes = 0;
  for (const start of everyStart(tooling)) {
    let shown;
    for (const [played, state] of replayed({ ...start, seed: 3 }, ["greedy", "random"])) {
      const incomes = state.players.map((_player, seat) => estateOf(state.board, seat).income);
      if (shown !== undefined) expect(incomes).toEqual(shown);
      const trades =
        played?.move.move === "accept" && chinatown.finality(state, played.seat, played.move) === "final";
      const terms =
        trades && termsOf(state.board, state.offers.find(({ id }) => id === played.move.offer).transfers);
      shown = terms ? incomes.map((income, seat) => income + (terms[seat]?.income ?? 0)) : undefined;
      if (shown?.some((income, seat) => income !== incomes[seat])) changes += 1;
    }
  }
  expect(changes).toBeGreaterThan(20);
});

describe("greedy", () => {
  test("proposes only trades that help both sides, at most two a year and one at a time", () => {
    let offers = 0;
    for (const players of [2, 4, 6]) {
      const made = new Map();
      for (const [played, state] of replayed({ players, options, seed: players }, ["greedy"])) {
        if (played?.move.move !== "propose") continue;
        const { transfers } = played.move;
        const gainOf = appraiser(chinatown.view(state, played.seat));
        expect(partiesTo(transfers).map((seat) => gainOf(transfers, seat) > 0)).toEqual([true, true]);
        expect(state.offers.filter(({ proposer }) => proposer === played.seat)).toEqual([]);
        const key = `${state.year} ${played.seat}`;
        made.set(key, (made.get(key) ?? 0) + 1);
        offers += 1;
      }
      expect(Math.max(...made.values())).toBeLessThanOrEqual(2);
    }
    expect(offers).toBeGreaterThan(15);
  });

  test.each([
    ["buys the shop that completes its business at a fair price", 60, 200, "accept"],
    ["declines it for more than it can earn", 200, 200, "cancel"],
    ["declines what it cannot pay", 60, 50, "cancel"],
  ])("%s", (_name, amount, cash, move) => {
    const match = matchAt([{ shops: { photo: [18] } }, { cash, shops: { photo: [16, 17] } }, {}, {}]);
    const transfers = [
      { from: 0, to: 1, kind: "lot", lot: 18 },
      { from: 1, to: 0, kind: "cash", amount },
    ];
    play(chinatown, match, { seat: 0, move: { move: "propose", transfers } });
    expect(botMove(chinatown, match, 1, greedy)).toEqual({ move, offer: 1 });
  });
});
