// What the rules of every game must pass, on Node and as Lua.
import { botNamed, everyStart, playBotGame } from "../builder/bot-games";
import { allGames } from "../builder/games";
import { rulesBundle } from "../builder/lua/bundles";
import { decode, encode } from "../engine/codec";
import { range } from "../engine/lists";
import { play, startMatch } from "../engine/match";
import { runInLua, runOnNode } from "../formats/scenarios";
import { forcedMove } from "../table/commands/autoplay";
import { testsOf } from "./game-tests";
import { standardLua } from "./load";
import {
  anyStart,
  coveringStarts,
  forAll,
  forAllAsync,
  mixedGame,
  someSeeds,
  winsAmongRandom,
} from "./suite/properties";
import { replayOnBoth, scenariosOf } from "./suite/rules";
import { byTier } from "./suite/tier";

describe.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))("%s", (id, tooling) => {
  const { rules } = tooling.table;
  const scenarios = scenariosOf(tooling);
  const starts = everyStart(tooling);
  let lua;
  beforeAll(async () => {
    lua = await standardLua(await rulesBundle(tooling));
  });

  test.each(scenarios.map((scenario) => [scenario.name, scenario]))("%s", async (_name, scenario) => {
    const onNode = runOnNode(scenario);
    expect(onNode.faults).toEqual([]);
    expect(await runInLua(scenario, lua)).toEqual(onNode);
  });

  test("bot games over every player count and option keep the invariants", () => {
    const covering = coveringStarts(tooling);
    const values = covering.flatMap(({ players, options }) =>
      Object.entries(options).map((option) => `${players} ${option}`),
    );
    expect(new Set(values).size).toBe(
      (rules.maxPlayers - rules.minPlayers + 1) * rules.options.flatMap(({ values }) => values).length,
    );
    forAll(
      anyStart(tooling),
      byTier(10, 400),
      (start) => expect(mixedGame(tooling, start).error).toBeUndefined(),
      covering,
    );
  });

  test("listed moves pass the check, all survives storing, and no view shows what its viewer may not know", () => {
    const stored = (codec, value) => encode(codec, decode(codec, encode(codec, value)));
    forAll(anyStart(tooling), byTier(3, 12), (start) => {
      const match = startMatch(rules, start);
      for (const played of mixedGame(tooling, start).moves.slice(0, 400)) {
        const { state } = match;
        const refused = rules
          .moves(state, played.seat)
          .filter((move) => rules.check(state, played.seat, move));
        expect([refused, stored(rules.moveSchema, played.move)]).toEqual([
          [],
          encode(rules.moveSchema, played.move),
        ]);
        if (match.movesMade % 5 === 0) {
          expect(decode(rules.stateSchema, encode(rules.stateSchema, state))).toEqual(state);
          const other = structuredClone(match);
          testsOf(tooling).changeUnseen?.(other.state);
          if (!start.options.openCash) testsOf(tooling).changeSecrets?.({ match: other, drafts: {} }, 1);
          const views = (each) => JSON.stringify([rules.view(each, 0), rules.view(each, "spectator")]);
          expect(views(other.state)).toBe(views(state));
        }
        play(rules, match, played);
      }
    });
  });

  test("records replay to the same state on Node and in Lua", () =>
    forAllAsync(anyStart(tooling), byTier(4, 40), async (start) => {
      const [onNode, inLua] = await replayOnBoth(tooling, mixedGame(tooling, start), lua);
      expect(inLua).toBe(onNode);
    }));

  test("it declares the traits that it has, and no other", () => {
    const found = new Set(tooling.table.secrets ? ["secrets"] : []);
    for (const start of someSeeds(4).map((seed) => ({ ...starts[0], players: 3, seed }))) {
      const match = startMatch(rules, start);
      for (const played of playBotGame(tooling, start, Array(3).fill(botNamed(tooling, "greedy"))).moves) {
        const finality = rules.finality(match.state, played.seat, played.move);
        if (finality === "random") found.add("random moves");
        if (finality === "undoable") found.add("undoable moves");
        if (!rules.toAct(match.state).automatic && forcedMove(tooling.table, match.state, played.seat))
          found.add("forced moves");
        if (play(rules, match, played).events.some(({ audience }) => audience)) found.add("private events");
      }
    }
    expect([new Set(testsOf(tooling).traits), testsOf(tooling).changeSecrets !== undefined]).toEqual([
      found,
      found.has("secrets"),
    ]);
  });

  test("greedy beats random", () => {
    const games = byTier(20, 60);
    expect(winsAmongRandom(tooling, "greedy", games)).toBeGreaterThan(0.75 * games);
  });

  test("a broken invariant fails a bot game", () => {
    const broken = {
      ...tooling,
      table: { ...tooling.table, rules: { ...rules, fault: () => "a card is lost" } },
    };
    const start = { ...starts[0], seed: 1 };
    expect(
      playBotGame(
        broken,
        start,
        range(start.players).map(() => botNamed(tooling, "random")),
      ).error,
    ).toContain("a card is lost");
  });
});
