// What the rules of every game must pass, on Node and as Lua.
import { decode, encode } from "../../engine/codec";
import { range } from "../../engine/lists";
import { play, startMatch } from "../../engine/match";
import { forcedMove } from "../../table/autoplay";
import { allGames } from "../games";
import { rulesBundle } from "../lua/bundles";
import {
  anyStart,
  coveringStarts,
  forAll,
  forAllAsync,
  mixedGame,
  someSeeds,
  winsAmongRandom,
} from "../testing/properties";
import { replayOnBoth, scenariosOf } from "../testing/rules";
import { byTier } from "../testing/tier";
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
    const covering = coveringStarts(kit);
    const values = covering.flatMap(({ players, options }) =>
      Object.entries(options).map((option) => `${players} ${option}`),
    );
    expect(new Set(values).size).toBe(
      (rules.maxPlayers - rules.minPlayers + 1) * rules.options.flatMap(({ values }) => values).length,
    );
    forAll(
      anyStart(kit),
      byTier(10, 400),
      (start) => expect(mixedGame(kit, start).error).toBeUndefined(),
      covering,
    );
  });

  test("listed moves pass the check, all survives storing, and no view shows what its viewer may not know", () => {
    const stored = (codec, value) => encode(codec, decode(codec, encode(codec, value)));
    forAll(anyStart(kit), byTier(3, 12), (start) => {
      const match = startMatch(rules, start);
      for (const played of mixedGame(kit, start).moves.slice(0, 400)) {
        const { state } = match;
        const refused = rules
          .moves(state, played.seat)
          .filter((move) => rules.check(state, played.seat, move));
        expect([refused, stored(rules.moveCodec, played.move)]).toEqual([
          [],
          encode(rules.moveCodec, played.move),
        ]);
        if (match.movesMade % 5 === 0) {
          expect(decode(rules.stateCodec, encode(rules.stateCodec, state))).toEqual(state);
          const other = structuredClone(match);
          kit.changeUnseen?.(other.state);
          if (!start.options.openCash) kit.changeSecrets?.({ match: other, drafts: {} }, 1);
          const views = (each) => JSON.stringify([rules.view(each, 0), rules.view(each, "spectator")]);
          expect(views(other.state)).toBe(views(state));
        }
        play(rules, match, played);
      }
    });
  });

  test("records replay to the same state on Node and in Lua", () =>
    forAllAsync(anyStart(kit), byTier(4, 40), async (start) => {
      const [onNode, inLua] = await replayOnBoth(kit, mixedGame(kit, start), lua);
      expect(inLua).toBe(onNode);
    }));

  test("it declares the traits that it has, and no other", () => {
    const found = new Set(kit.table.secrets ? ["secrets"] : []);
    for (const start of someSeeds(4).map((seed) => ({ ...starts[0], players: 3, seed }))) {
      const match = startMatch(rules, start);
      for (const played of playBotGame(kit, start, Array(3).fill(botNamed(kit, "greedy"))).moves) {
        const finality = rules.finality(match.state, played.seat, played.move);
        if (finality === "random") found.add("random moves");
        if (finality === "undoable") found.add("undoable moves");
        if (!rules.automatic?.(match.state) && forcedMove(kit.table, match.state, played.seat))
          found.add("forced moves");
        if (play(rules, match, played).events.some(({ audience }) => audience)) found.add("private events");
      }
    }
    expect([new Set(kit.traits), kit.changeSecrets !== undefined]).toEqual([found, found.has("secrets")]);
  });

  test("greedy beats random", () => {
    const games = byTier(20, 60);
    expect(winsAmongRandom(kit, "greedy", games)).toBeGreaterThan(0.75 * games);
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
