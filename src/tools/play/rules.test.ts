// What the rules of every game must pass, on Node and as Lua.
import { range } from "../../engine/lists";
import { allGames } from "../games";
import { rulesBundle } from "../lua/bundles";
import { IS_LONG } from "../testing/needs";
import { replayOnBoth, scenariosOf, variedGame } from "../testing/rules";
import { botNamed, everyStart, playBotGame } from "./bot-games";
import { standardLua } from "./load";
import { runInLua, runOnNode } from "./scenarios";

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  const { rules } = kit.table;
  const scenarios = scenariosOf(kit);
  const starts = everyStart(kit);
  let lua;
  beforeAll(async () => {
    lua = await standardLua(await rulesBundle(id));
  });

  test.each(scenarios.map((scenario) => [scenario.name, scenario]))("%s", async (_name, scenario) => {
    const onNode = runOnNode(scenario);
    expect(onNode.faults).toEqual([]);
    expect(await runInLua(scenario, lua)).toEqual(onNode);
  });

  test("bot games over every player count and option keep the invariants", () => {
    const values = starts
      .slice(0, 400)
      .flatMap(({ players, options }) => Object.entries(options).map((option) => `${players} ${option}`));
    expect(new Set(values).size).toBe(
      (rules.maxPlayers - rules.minPlayers + 1) * rules.options.flatMap(({ values }) => values).length,
    );
    const games = IS_LONG ? 1000 : Math.min(400, 5 * starts.length);
    expect(range(games).flatMap((seed) => variedGame(kit, seed).error ?? [])).toEqual([]);
  });

  test("records replay to the same state on Node and in Lua", async () => {
    for (const game of range(40).map((index) => variedGame(kit, index * 37))) {
      const [onNode, inLua] = await replayOnBoth(kit, game, lua);
      expect(inLua).toBe(onNode);
    }
  });

  test("greedy beats random", () => {
    const players = rules.minPlayers;
    const wins = range(60).filter((seed) => {
      const bots = range(players).map((seat) => botNamed(kit, seat === seed % players ? "greedy" : "random"));
      const options = { ...starts[0].options, ...kit.skillOptions };
      return playBotGame(kit, { options, players, seed }, bots).ranking[seed % players] === 1;
    });
    expect(wins.length).toBeGreaterThan(45);
  });

  test("a broken invariant fails a bot game", () => {
    const broken = { ...kit, table: { ...kit.table, rules: { ...rules, fault: () => "a card is lost" } } };
    const start = { ...starts[0], seed: 1 };
    expect(
      playBotGame(
        broken,
        start,
        range(start.players).map(() => botNamed(kit, "random")),
      ).error,
    ).toContain("a card is lost");
  });
});
