import { allGames } from "../games";
import { hasDotnet } from "../moonsharp/build-host";
import { MoonSharp } from "../moonsharp/moonsharp";
import { playOnNode } from "../play/bot-party";
import { canRun, IS_LONG, standsForAll } from "../testing/needs";
import { playUntil, startedParty } from "../testing/night";
import { builtSave } from "../testing/tables";
import { MAX_LOG_LENGTH } from "../../table/move-log";
import { Party } from "../play/party";
import { BUDGETS, countInstructions, measureLoop } from "./measure";
import { Tally, worstOf } from "./tally";

const suite = canRun("The budgets", hasDotnet(), "dotnet") ? describe : describe.skip;

suite("the budgets", () => {
  let host;
  beforeAll(() => {
    host = new MoonSharp();
  });
  afterAll(() => host.stop());

  test("the meter counts a known loop, and nothing of the simulator", async () => {
    expect((await measureLoop(host, "instructions")) - 1_300_000).toBeLessThan(20);
    const tally = new Tally();
    const LuaScript = "function onUpdate() for i = 1, 100 do getObjects() end end";
    const save = { ...builtSave(allGames()[0]), LuaScript };
    const party = await Party.open(
      allGames()[0],
      save,
      1,
      host.lua({ unit: "instructions", hear: tally.hear }),
    );
    expect(worstOf(tally.loads).amount).toBeLessThan(50);
    tally.resting = true;
    await party.send({ do: "wait", frames: 2 });
    expect(worstOf(tally.idle).amount).toBeGreaterThan(500);
    expect(worstOf(tally.idle).amount).toBeLessThan(1500);
  });

  describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
    test("every count and size is within its budget", async () => {
      const counts = await countInstructions(kit, builtSave(kit), host, !IS_LONG);
      const over = Object.keys(BUDGETS).filter((name) => counts[name] > BUDGETS[name]);
      expect(
        over.map((name) => `${name} is ${counts[name]} (the dearest frame: ${counts.worstFrame})`),
      ).toEqual([]);
      expect(Object.keys(BUDGETS).filter((name) => !(counts[name] > 0))).toEqual(["idleInstructions"]);
    }, 600_000);

    if (!standsForAll(id)) return;

    test("the same moves cost no more after thousands of others", async () => {
      const early = await startedParty(kit);
      const saves = [await early.save()];
      await playOnNode(early, ({ store: { sitting } }) => {
        sitting.serial += 9000;
        sitting.match.movesMade += 5000;
        sitting.log = {
          ...sitting.log,
          count: sitting.match.movesMade,
          moves: "a".repeat(MAX_LOG_LENGTH - 100),
        };
      });
      saves.push(await early.save());

      const worst = [];
      for (const save of saves) {
        const tally = new Tally();
        const party = await Party.open(
          kit,
          builtSave(kit),
          1,
          host.lua({ unit: "instructions", hear: tally.hear }),
        );
        party.people = early.people;
        await party.load(save);
        await party.settle();
        tally.frames.length = 0;
        await playUntil(party, (_next, _finality, count) => count === 20);
        worst.push(worstOf(tally.frames).amount);
      }
      // Larger numbers take a few more instructions to write.
      expect(worst[1]).toBeLessThan(worst[0] + 500);
    });
  });
});
