// The same simulator and the same built saves, on the interpreter that TTS uses.
import { BUDGETS, measureLoop } from "../bench/measure";
import { Tally, worstOf } from "../bench/tally";
import { playByClicks } from "../bench/workload";
import { allGames } from "../games";
import { rulesBundle } from "../lua/bundles";
import { cureForMoonSharp } from "../lua/cures";
import { disagreements } from "../play/agreement";
import { botNamed } from "../play/bot-games";
import { loadSave, standardLua } from "../play/load";
import { Party } from "../play/party";
import { runInLua, runOnNode } from "../play/scenarios";
import { canRun } from "../testing/needs";
import { anyStart, forAllAsync, mixedGame } from "../testing/properties";
import { replayOnBoth, scenariosOf } from "../testing/rules";
import { samplerKit } from "../testing/sampler/kit";
import { builtSave } from "../testing/saves";
import { adapterTables, openOnNode } from "../testing/tables";
import { byTier } from "../testing/tier";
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

  test("the meter counts a known loop, and nothing of the simulator", async () => {
    const extra = (await measureLoop(host, "instructions")) - 1_300_000;
    expect([extra >= 0, extra < 20]).toEqual([true, true]);
    const tally = new Tally();
    const LuaScript = "function onUpdate() for i = 1, 100 do getObjects() end end";
    const save = { ...builtSave(samplerKit), LuaScript };
    const party = await Party.open(samplerKit, save, 1, host.lua({ unit: "instructions", hear: tally.hear }));
    expect(worstOf(tally.loads).amount).toBeGreaterThan(0);
    expect(worstOf(tally.loads).amount).toBeLessThan(50);
    tally.resting = true;
    await party.send({ do: "wait", frames: 2 });
    expect(worstOf(tally.idle).amount).toBeGreaterThan(500);
    expect(worstOf(tally.idle).amount).toBeLessThan(1500);
  });

  describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
    test("every scenario passes as on Node", async () => {
      const lua = await host.lua()(await rulesBundle(id));
      for (const scenario of scenariosOf(kit))
        expect(await runInLua(scenario, lua)).toEqual({ ...runOnNode(scenario), passed: true });
    });

    test("records replay to the same state as on Node", async () => {
      const lua = await host.lua()(await rulesBundle(id));
      await forAllAsync(anyStart(kit), byTier(1, 20), async (start) => {
        const [onNode, inLua] = await replayOnBoth(kit, mixedGame(kit, start), lua);
        expect(inLua).toBe(onNode);
      });
    });

    test("20 moves from its dearest position keep the budgets", async () => {
      const onNode = await openOnNode(kit, 7);
      await kit.moments[kit.dearMoments[0]](onNode);
      const [tally, save] = [new Tally(), { ...builtSave(kit), LuaScriptState: await onNode.state() }];
      const party = await Party.open(
        kit,
        builtSave(kit),
        1,
        host.lua({ unit: "instructions", hear: tally.hear }),
        onNode.people,
      );
      await party.load(save);
      // A lobby takes longer to become this position than any move does.
      await party.calm();
      await playByClicks(
        { kit, tally },
        party,
        Array(kit.table.rules.maxPlayers).fill(botNamed(kit, "greedy")),
        20,
      );
      const counts = {
        worstFrameInstructions: worstOf(tally.frames).amount,
        loadInstructions: worstOf(tally.loads).amount,
        saveInstructions: worstOf(tally.saves).amount,
        scriptBytes: Buffer.byteLength(save.LuaScript),
      };
      expect(
        Object.entries(counts).filter(([name, count]) => !(count > 0 && count <= BUDGETS[name])),
      ).toEqual([]);
      expect(await disagreements(party)).toEqual([]);
      party.close();
    });
  });

  describe.each(adapterTables())("%s", (_id, kit) => {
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
