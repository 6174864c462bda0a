import { allGames } from "../../builder/games";
import { MAX_LOG_LENGTH } from "../../table/state/move-log";
import { MoonSharp } from "../../testing/moonsharp/moonsharp";
import { playOnNode } from "../../testing/quick-play";
import { playUntil, startedDriver } from "../../testing/suite/night";
import { builtSave } from "../../testing/suite/saves";
import { everyGame } from "../../testing/suite/tables";
import { TableDriver } from "../../testing/table-driver";
import { BUDGETS, countInstructions } from "./measure";
import { Tally, worstOf } from "./tally";

describe("the budgets", () => {
  let host;
  beforeAll(() => {
    host = new MoonSharp();
  });
  afterAll(() => host.stop());

  describe.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))("%s", (_id, tooling) => {
    test("every count and size is within its budget", async () => {
      const counts = await countInstructions(tooling, builtSave(tooling), [host]);
      const over = Object.keys(BUDGETS).filter((name) => counts[name] > BUDGETS[name]);
      expect(
        over.map((name) => `${name} is ${counts[name]} (the costliest frame: ${counts.worstFrame})`),
      ).toEqual([]);
      expect(Object.keys(BUDGETS).filter((name) => !(counts[name] > 0))).toEqual(["idleInstructions"]);
    }, 900_000);
  });

  test.each(everyGame())(
    "%s: the same moves cost no more after thousands of others",
    async (_id, tooling) => {
      const early = await startedDriver(tooling);
      const saves = [await early.save()];
      await playOnNode(early, ({ store: { tableState } }) => {
        tableState.serial += 9000;
        tableState.match.movesMade += 5000;
        tableState.log = {
          ...tableState.log,
          count: tableState.match.movesMade,
          moves: "a".repeat(MAX_LOG_LENGTH - 100),
        };
      });
      saves.push(await early.save());

      const worst = [];
      for (const save of saves) {
        const tally = new Tally();
        const driver = await TableDriver.open(
          tooling,
          builtSave(tooling),
          1,
          host.lua({ unit: "instructions", hear: tally.hear }),
        );
        driver.people = early.people;
        await driver.load(save);
        await driver.settle();
        tally.frames.length = 0;
        await playUntil(driver, (_next, _finality, count) => count === 20);
        worst.push(worstOf(tally.frames).amount);
      }
      // Larger numbers take a few more instructions to write.
      expect(worst[1]).toBeLessThan(worst[0] + 500);
    },
  );
});
