// The same simulator and the same built saves, on the interpreter that TTS uses.
import { range } from "../../engine/lists";
import { defaultOptions } from "../../engine/options";
import { allGames, gameNamed } from "../games";
import { rulesBundle } from "../lua/bundles";
import { cureForMoonSharp } from "../lua/cures";
import { disagreements } from "../play/agreement";
import { botNamed, everyStart } from "../play/bot-games";
import { playChaosGame } from "../play/chaos";
import { loadSave, standardLua } from "../play/load";
import { Party } from "../play/party";
import { runInLua, runOnNode } from "../play/scenarios";
import { selfTestReport } from "../play/self-test";
import { playTableGame } from "../play/table-games";
import { playForeignGame } from "../testing/foreign-game";
import { canRun, hasTurn, IS_LONG, testIf } from "../testing/needs";
import { skipToEndgame } from "../testing/night";
import { replayOnBoth, scenariosOf, variedGame } from "../testing/rules";
import { builtSave } from "../testing/tables";
import { textsOnBoth } from "../testing/texts";
import { LANGUAGES } from "../text/languages";
import { hasDotnet } from "./build-host";
import { MoonSharp } from "./moonsharp";

const suite = canRun("The MoonSharp suite", hasDotnet(), "dotnet") ? describe : describe.skip;

const BARE_LOCAL = `local seen = ""
  for _, n in ipairs({1, 2}) do local best seen = seen .. tostring(best) best = n end
  printToAll(seen)`;

suite("on MoonSharp", () => {
  let host;
  beforeAll(() => {
    host = new MoonSharp();
  });
  afterAll(() => host.stop());

  /** What a save's script says, or that it failed. */
  async function outcome(LuaScript, lua) {
    try {
      const [simulator, { messages, errors }] = await loadSave(
        { LuaScript, ObjectStates: [] },
        { seed: 1 },
        lua,
      );
      simulator.close();
      return errors.length > 0 ? "fails" : messages[0].text;
    } catch {
      return "fails";
    }
  }

  test.each([
    ["a local with no value", BARE_LOCAL, "nilnil"],
    ["taking the first of an empty list", "printToAll(tostring(table.remove({}, 1)))", "nil"],
    ["spreading an empty list", "printToAll(select('#', table.unpack({})))", "0"],
    ["a thrown table", "printToAll(type(select(2, pcall(error, {}))))", "table"],
    ["a lazy pattern on long text", "printToAll(#('x'):rep(300):match('^(.-)%s*$'))", "300"],
    ["the type of no value", "local nothing = (function() end)() printToAll(type(nothing))", "nil"],
    ["a pattern on a wide character", "printToAll((('a本b'):gsub(',', '!')))", "a本b"],
  ])("the lane catches %s, which works on wasmoon", async (_name, script, expected) => {
    expect(await outcome(script, standardLua)).toBe(expected);
    expect(await outcome(script, host.lua())).not.toBe(expected);
  });

  test("the build's cure mends the local with no value", async () => {
    expect(await outcome(cureForMoonSharp(BARE_LOCAL).lua, host.lua())).toBe("nilnil");
  });

  describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
    const { rules } = kit.table;

    test("every scenario passes as on Node", async () => {
      const lua = await host.lua()(await rulesBundle(id));
      for (const scenario of scenariosOf(kit))
        expect(await runInLua(scenario, lua)).toEqual({ ...runOnNode(scenario), passed: true });
    });

    test("records replay to the same state as on Node", async () => {
      const lua = await host.lua()(await rulesBundle(id));
      for (const game of range(20).map((index) => variedGame(kit, index * 41))) {
        const [onNode, inLua] = await replayOnBoth(kit, game, lua);
        expect(inLua).toBe(onNode);
      }
    });

    test.each(IS_LONG ? LANGUAGES : ["ja"])(
      "every text in %s is worded, measured and cut as on Node",
      async (language) => {
        const [onNode, inLua] = await textsOnBoth(gameNamed(id, language), host.lua());
        expect(inLua).toEqual(onNode);
      },
    );

    testIf(IS_LONG || id === "macao-cards", "a whole game in Japanese passes, with reloads", async () => {
      const game = await playForeignGame(gameNamed(id, "ja"), rules.minPlayers, 4, host.lua());
      expect(game).toMatchObject({ isFinished: true, faults: [] });
    });

    testIf(hasTurn(id, 2), "the self-test passes", async () => {
      const party = await Party.open(kit, builtSave(kit), 1, host.lua(), [{ color: "Red", name: "Ann" }]);
      await party.act({ do: "sit", color: "White", name: "Ann" });
      const { allPassed, checks } = kit.table.words.table.selfTest;
      expect(await selfTestReport(party)).toContain(allPassed({ checks: Object.keys(checks).length }));
      party.close();
    });

    // Every run has openings and endings on MoonSharp, in the budgets.
    (IS_LONG ? test : test.skip).each([rules.minPlayers, rules.maxPlayers])(
      "%i players finish a game by clicks, with reloads",
      async (players) => {
        const bots = range(players).map((seat) => botNamed(kit, seat === 1 ? "random" : "greedy"));
        const atRest = async (party, moves) =>
          expect(moves % 40 === 0 ? await disagreements(party) : []).toEqual([]);
        const game = await playTableGame(
          kit,
          builtSave(kit),
          { players, options: defaultOptions(rules), seed: 3 },
          bots,
          { startVm: host.lua(), atRest },
        );
        expect([game.error, game.ranking]).toEqual([undefined, expect.arrayContaining([1])]);
      },
    );

    testIf(hasTurn(id, 1), "a chaos game ends with no error", async () => {
      const start = { ...everyStart(kit)[0], seed: 5 };
      const bots = range(start.players).map(() => botNamed(kit, "greedy"));
      expect(
        (
          await playChaosGame(kit, builtSave(kit), start, bots, {
            startVm: host.lua(),
            afterStart: skipToEndgame,
          })
        ).error,
      ).toBeUndefined();
    });

    test("names are stored and shown as on wasmoon, and a spoilt state is handed back", async () => {
      const results = [];
      for (const lua of [standardLua, host.lua()]) {
        const party = await Party.open(kit, builtSave(kit), 1, lua);
        await party.join(0, "本Ļ㨺😀é [b]");
        await party.join(1, "😀".repeat(40));
        await party.reload();
        const [save, { picture }] = [
          await party.save(),
          await party.send({ do: "look", color: "Grey", picture: true }),
        ];
        const LuaScriptState = save.LuaScriptState.replace("seats=", "seats=š");
        const { messages } = await party.load({ ...save, LuaScriptState });
        expect([messages.length, await party.state()]).toEqual([1, LuaScriptState]);
        results.push([
          save.LuaScriptState,
          party.chat.map(({ text }) => text),
          picture.buttons.map(({ label, fontSize }) => [label, fontSize]),
        ]);
        party.close();
      }
      expect(results[1]).toEqual(results[0]);
    });
  });
});
