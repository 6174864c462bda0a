// The same simulator and the same built saves, on the interpreter that TTS uses.
import { LOOP_INSTRUCTIONS, ReferenceLoop } from "../../analysis/bench/clock";
import { BUDGETS } from "../../analysis/bench/measure";
import { Tally, worstOf } from "../../analysis/bench/tally";
import { playByClicks } from "../../analysis/bench/workload";
import { botNamed } from "../../builder/bot-games";
import { allGames } from "../../builder/games";
import { rulesBundle } from "../../builder/lua/bundles";
import { cureForMoonSharp } from "../../builder/lua/cures";
import { runInLua, runOnNode } from "../../formats/scenarios";
import { disagreements } from "../agreement";
import { testsOf } from "../game-tests";
import { loadSave, standardLua } from "../load";
import { canRun } from "../suite/needs";
import { anyStart, forAllAsync, mixedGame } from "../suite/properties";
import { replayOnBoth, scenariosOf } from "../suite/rules";
import { builtSave } from "../suite/saves";
import { samplerTooling } from "../suite/small-games";
import { adapterTables, openOnNode } from "../suite/tables";
import { byTier } from "../suite/tier";
import { TableDriver } from "../table-driver";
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
    const loop = new ReferenceLoop(host, "instructions");
    await loop.run();
    const extra = loop.laps[0] - LOOP_INSTRUCTIONS;
    expect([extra >= 0, extra < 20]).toEqual([true, true]);
    const tally = new Tally();
    const LuaScript = "function onUpdate() for i = 1, 100 do getObjects() end end";
    const save = { ...builtSave(samplerTooling), LuaScript };
    const driver = await TableDriver.open(
      samplerTooling,
      save,
      1,
      host.lua({ unit: "instructions", hear: tally.hear }),
    );
    expect(worstOf(tally.loads).amount).toBeGreaterThan(0);
    expect(worstOf(tally.loads).amount).toBeLessThan(50);
    tally.resting = true;
    await driver.send({ do: "wait", frames: 2 });
    expect(worstOf(tally.idle).amount).toBeGreaterThan(500);
    expect(worstOf(tally.idle).amount).toBeLessThan(1500);
  });

  describe.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))("%s", (id, tooling) => {
    test("every scenario passes as on Node", async () => {
      const lua = await host.lua()(await rulesBundle(tooling));
      for (const scenario of scenariosOf(tooling))
        expect(await runInLua(scenario, lua)).toEqual({ ...runOnNode(scenario), passed: true });
    });

    test("records replay to the same state as on Node", async () => {
      const lua = await host.lua()(await rulesBundle(tooling));
      await forAllAsync(anyStart(tooling), byTier(1, 20), async (start) => {
        const [onNode, inLua] = await replayOnBoth(tooling, mixedGame(tooling, start), lua);
        expect(inLua).toBe(onNode);
      });
    });

    test("20 moves from its dearest position keep the budgets", async () => {
      const onNode = await openOnNode(tooling, 7);
      await testsOf(tooling).positions[testsOf(tooling).expensivePositions[0]](onNode);
      const [tally, save] = [new Tally(), { ...builtSave(tooling), LuaScriptState: await onNode.state() }];
      const driver = await TableDriver.open(
        tooling,
        builtSave(tooling),
        1,
        host.lua({ unit: "instructions", hear: tally.hear }),
        onNode.people,
      );
      await driver.load(save);
      // A lobby takes longer to become this position than any move does.
      await driver.calm();
      await playByClicks(
        { tooling, tally },
        driver,
        Array(tooling.table.rules.maxPlayers).fill(botNamed(tooling, "greedy")),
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
      expect(await disagreements(driver)).toEqual([]);
      driver.close();
    });
  });

  describe.each(adapterTables())("%s", (_id, tooling) => {
    test("names are stored and shown as on wasmoon, and a spoilt state is handed back", async () => {
      const results = [];
      for (const lua of [standardLua, host.lua()]) {
        const driver = await TableDriver.open(tooling, builtSave(tooling), 1, lua);
        await driver.join(0, "本Ļ㨺😀é [b]");
        await driver.join(1, "😀".repeat(40));
        await driver.reload();
        const [save, { picture }] = [
          await driver.save(),
          await driver.send({ do: "look", color: "Grey", picture: true }),
        ];
        const LuaScriptState = save.LuaScriptState.replace("seats=", "seats=š");
        const { messages } = await driver.load({ ...save, LuaScriptState });
        expect([messages.length, await driver.state()]).toEqual([1, LuaScriptState]);
        results.push([
          save.LuaScriptState,
          driver.chat.map(({ text }) => text),
          picture.buttons.map(({ label, fontSize }) => [label, fontSize]),
        ]);
        driver.close();
      }
      expect(results[1]).toEqual(results[0]);
    });
  });
});
