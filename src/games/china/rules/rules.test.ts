import fc from "fast-check";
import { everyStart } from "../../../builder/bot-games";
import { gameNamed } from "../../../builder/games";
import { seededChance } from "../../../engine/chance";
import { range, sum } from "../../../engine/lists";
import { play, startMatch } from "../../../engine/match";
import { checked } from "../../../files/schema";
import { moveReader } from "../../../formats/moves";
import { anySeed, anyStart, forAll, mixedGame } from "../../../testing/suite/properties";
import { scenariosOf } from "../../../testing/suite/rules";
import { byTier } from "../../../testing/suite/tier";
import { absentMove, forced } from "../bots/autoplay";
import { BOARD } from "../data/board";
import { position } from "../tooling/position";
import { china } from ".";
import { addHouse, emptyLand, PIECES } from "./land";
import { neighboursOf, REGION_IDS, regionOf, REGIONS, SPACE_IDS } from "./map";
import { piecesInReach } from "./reach";
import { chainsOf } from "./roads";

const tooling = gameNamed("china");
const OPTIONS = { bonusTiles: true, fortifications: true, side: "A" };
const setUp = (players, seed, options = {}) =>
  startMatch(china, { players, seed, options: { ...OPTIONS, ...options } }).state;
const stateAt = (given) => checked(position({ ...OPTIONS, bonusTiles: false }), given, "the position");
const make = (state, move) => china.apply(state, state.current, move, seededChance({ seed: 1 }));

test("each of the 31 worked examples is a scenario", () => {
  const numbers = scenariosOf(tooling).flatMap(({ name }) => /^E(\d+)-/.exec(name)?.[1] ?? []);
  expect([...new Set(numbers.map(Number))].sort((a, b) => a - b)).toEqual(
    range(31).map((index) => index + 1),
  );
});

test.each([
  [3, "B", "A", 34],
  [4, "A", "A", 36],
  [4, "B", "B", 36],
  [5, "A", "B", 38],
])("%i players who ask for side %s play on %s, with a deck of %i", (players, wish, side, deck) => {
  const states = range(60).map((seed) => setUp(players, seed, { side: wish }));
  const tiled = new Set(states.flatMap(({ hidden }) => Object.keys(hidden)));
  expect([...tiled].sort()).toEqual(Object.values(BOARD.sides[side].bonusSpaces).flat().sort());
  expect(new Set(states.map(({ startPlayer }) => startPlayer)).size).toBe(players);
  for (const state of states) {
    expect([state.land.side, state.deck.length, state.current]).toEqual([side, deck, state.startPlayer]);
    for (const { spaces } of BOARD.regions)
      expect(spaces.filter((space) => space in state.hidden)).toHaveLength(2);
  }
});

test("games of all player counts and options end with every card, piece and tile accounted for", () => {
  const starts = everyStart(tooling).map((start, seed) => ({ ...start, seed }));
  forAll(
    anyStart(tooling),
    byTier(20, 1000),
    (start) => expect(mixedGame(tooling, start).error).toBeUndefined(),
    starts,
  );
  expect(starts).toHaveLength(24);
});

test.each([
  ["the red cards do not add up", (state) => state.deck.push("red")],
  ["the houses do not add up", (state) => (state.players[1].supply.house -= 1)],
  ["the emissaries do not add up", (state) => (state.players[1].supply.emissary += 1)],
  ["the fortifications do not add up", (state) => (state.players[1].supply.fortification = 0)],
  ["the bonus tiles do not add up", (state) => (state.players[0].tiles.green += 1)],
  ["the points do not add up", (state) => (state.players[0].points.houses += 1)],
  ["Wei has too many emissaries", (state) => (state.land.regions.wei.emissaries[0] = 1)],
  ["the turn has no region", (state) => (state.phase = "second")],
])("the invariants notice that %s", (fault, spoil) => {
  const state = setUp(3, 1);
  spoil(state);
  expect(china.fault(state)).toBe(fault);
});

test("the listed moves are exactly those that pass the check", () => {
  const colours = Object.keys(BOARD.cards);
  const payments = [
    [],
    ...colours.flatMap((card) => [[card], [card, card], [card, card, card]]),
    ["red", "green"],
  ];
  const targets = [...SPACE_IDS, ...REGION_IDS];
  // A move that does not fit its schema is refused before the rules see it.
  const reader = moveReader(tooling);
  const all = [
    ...payments.flatMap((payment) => [
      ...targets.flatMap((target) => PIECES.map((piece) => ({ move: "place", piece, target, payment }))),
      ...targets.map((region) => ({ move: "open", region, payment })),
    ]),
    ...targets.map((space) => ({ move: "placeHouse", space })),
    ...colours.map((card) => ({ move: "exchange", card })),
    ...range(4).map((slot) => ({ move: "take", slot })),
    ...["done", "pass", "drawDeck", "score"].map((move) => ({ move })),
  ].filter((move) => reader.safeParse(move).success);
  const listed = (moves) => moves.map((move) => JSON.stringify(move)).sort();
  forAll(anyStart(tooling), byTier(2, 10), (start) => {
    const { moves } = mixedGame(tooling, start);
    const match = startMatch(china, start);
    for (const played of moves) {
      const { state } = match;
      const legal = all.filter((move) => china.check(state, played.seat, move) === undefined);
      expect(listed(china.moves(state, played.seat))).toEqual(listed(legal));
      play(china, match, played);
    }
  });
});

test("the best chains are those that a search from every house finds", () => {
  const anyHouses = fc.tuple(anySeed, fc.constantFrom("A", "B"), fc.noBias(fc.integer({ min: 4, max: 20 })));
  forAll(anyHouses, byTier(200, 1000), ([seed, side, houses]) => {
    const chance = seededChance({ seed });
    const land = emptyLand(side, 3);
    const own = [SPACE_IDS[chance.pick(SPACE_IDS.length)]];
    while (own.length < houses) {
      const near = chance.pick(9) === 0 ? SPACE_IDS : own.flatMap((space) => neighboursOf(land.side, space));
      const free = near.filter((space) => !own.includes(space));
      own.push(free[chance.pick(free.length)]);
    }
    for (const space of own) addHouse(land, space, 0);
    for (const space of own) if (chance.pick(12) === 0) land.fortified[space] = true;

    const worth = (path) =>
      path.length < 4 ? 0 : path.length * (path.some((space) => land.fortified[space]) ? 2 : 1);
    const pathsFrom = (path) => [
      path,
      ...neighboursOf(land.side, path.at(-1))
        .filter((space) => own.includes(space) && !path.includes(space))
        .flatMap((space) => pathsFrom([...path, space])),
    ];
    const bestOfGroup = new Map();
    for (const paths of own.map((space) => pathsFrom([space]))) {
      const [group] = paths.map((path) => path.at(-1)).sort();
      bestOfGroup.set(group, Math.max(bestOfGroup.get(group) ?? 0, ...paths.map(worth)));
    }
    const chains = chainsOf(land, 0);
    expect(sum(chains.map(({ points }) => points))).toBe(sum([...bestOfGroup.values()]));
    expect(chains.map(({ spaces }) => worth(spaces))).toEqual(chains.map(({ points }) => points));
  });
});

test("the game ends in mid-round when nothing can be placed, and nobody draws", () => {
  const [first, second, third] = range(3).map((seat) =>
    SPACE_IDS.filter((_space, index) => index % 3 === seat),
  );
  const state = stateAt({
    startPlayer: 2,
    current: 2,
    players: [
      { houses: first, emissaries: { yan: 2, zhao: 2, wei: 3 } },
      { houses: second, emissaries: { qin: 2, qi: 2, han: 2 } },
      {
        houses: third.slice(0, -1),
        emissaries: { lu: 2, shu: 2, chu: 2 },
        hand: ["violet", "violet", "violet"],
      },
    ],
  });
  const { length } = state.deck;
  const house = make(state, { move: "place", piece: "house", target: "chu8", payment: ["violet"] });
  expect([house.map(({ key }) => key), state.phase]).toEqual([
    ["placed", "built", "regionFull", "share", "share", "share"],
    "second",
  ]);
  const last = { move: "place", piece: "emissary", target: "chu", payment: ["violet"] };
  expect(china.finality(state, 2, last)).toBe("final");
  expect(make(state, last).at(-1)).toEqual({ key: "boardFull" });
  while (china.result(state) === undefined) make(state, china.toAct(state).automatic);
  expect([state.exhaustions, state.deck.length, china.fault(state)]).toEqual([0, length, undefined]);
});

test("others cannot tell whether a hand can pay for a second piece", () => {
  const [skipped, offered] = ["green", "red"].map((card) => {
    const state = stateAt({
      players: [{ hand: ["red", card, "violet"] }, { houses: ["wei1"] }, {}],
      display: Array(4).fill("yellow"),
    });
    const events = make(state, { move: "place", piece: "house", target: "wei2", payment: ["red"] });
    return {
      own: china.moves(state, 0).length > 1,
      others: [events, forced(state, 0), absentMove(state, 0), china.view(state, "spectator")],
    };
  });
  expect([skipped.own, offered.own]).toEqual([false, true]);
  expect(skipped.others).toEqual(offered.others);
});

/** Tries every first piece, and looks for a second one. */
function mostPlaced(state, region) {
  const placings = (at) =>
    china
      .moves(at, state.current)
      .filter(
        (move) => (move.move === "open" ? move.region : move.target && regionOf(move.target).id) === region,
      );
  const counts = placings(state).map((first) => {
    const after = structuredClone(state);
    make(after, first);
    if (after.phase === "opening") make(after, china.moves(after, state.current)[0]);
    return after.phase === "second" && placings(after).length > 0 ? 2 : 1;
  });
  return Math.max(0, ...counts);
}

test("the advice on how many pieces a hand can place is what the rules allow", () => {
  forAll(anyStart(tooling), byTier(4, 30), (start) => {
    const match = startMatch(china, start);
    for (const played of mixedGame(tooling, start).moves) {
      const { state } = match;
      if (state.phase === "first") {
        const view = china.view(state, state.current);
        expect(REGIONS.map((region) => piecesInReach(view, state.current, region))).toEqual(
          REGION_IDS.map((region) => mostPlaced(state, region)),
        );
      }
      play(china, match, played);
    }
  });
});

test("the host's moves for an absent player finish any turn", () => {
  const plainest = (state) => {
    const moves = [];
    while (state.current === 0 && state.phase !== "final") {
      moves.push(absentMove(state, 0));
      expect(china.check(state, 0, moves.at(-1))).toBeUndefined();
      make(state, moves.at(-1));
    }
    return moves;
  };
  const players = [{ hand: ["violet", "red", "red"] }, { houses: ["shu1"] }, {}];
  const after = (move) => {
    const state = stateAt({ players });
    make(state, move);
    return plainest(state);
  };
  const draw = { move: "drawDeck" };
  expect(plainest(stateAt({ players }))).toEqual([{ move: "exchange", card: "red" }, draw]);
  expect(plainest(stateAt({ players, exhaustions: 2 }))).toEqual([{ move: "pass" }]);
  expect(after({ move: "open", region: "wei", payment: ["red"] })).toEqual([
    { move: "placeHouse", space: "wei1" },
    draw,
  ]);
  expect(after({ move: "place", piece: "house", target: "shu2", payment: ["red"] })).toEqual([
    { move: "done" },
    draw,
  ]);
});

test("an undoable move keeps the turn, and only a revealing one touches the deck or shows the tiles", () => {
  forAll(anyStart(tooling), byTier(20, 100), (start) => {
    const { moves } = mixedGame(tooling, start);
    const match = startMatch(china, start);
    for (const played of moves) {
      const { state } = match;
      const [finality, deck] = [china.finality(state, played.seat, played.move), state.deck.join()];
      play(china, match, played);
      if (finality === "revealing") continue;
      const shown = china.view(state, "spectator").players.some(({ tiles }) => tiles !== undefined);
      const handsOver = state.current !== played.seat || state.phase === "final";
      if (shown || deck !== state.deck.join() || (handsOver && finality === "undoable"))
        throw new Error(`seed ${start.seed}: move ${match.movesMade} is ${finality}`);
    }
    expect(china.view(match.state, "spectator").players[0].tiles).toBeDefined();
  });
});
