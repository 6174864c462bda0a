import { MAX_LOG_LENGTH } from "../../table/move-log";
import { allGames } from "../games";
import { MoonSharp } from "../moonsharp/moonsharp";
import { playOnNode } from "../play/bot-party";
import { Party } from "../play/party";
import { playUntil, startedParty } from "../testing/night";
import { builtSave } from "../testing/saves";
import { everyGame } from "../testing/tables";
import { BUDGETS, countInstructions } from "./measure";
import { Tally, worstOf } from "./tally";

describe("the budgets", () => {
  let host;
  beforeAll(() => {
    host = new MoonSharp();
  });
  afterAll(() => host.stop());

  describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (_id, kit) => {
    test("every count and size is within its budget", async () => {
      const counts = await countInstructions(kit, builtSave(kit), host);
      const over = Object.keys(BUDGETS).filter((name) => counts[name] > BUDGETS[name]);
      expect(
        over.map((name) => `${name} is ${counts[name]} (the dearest frame: ${counts.worstFrame})`),
      ).toEqual([]);
      expect(Object.keys(BUDGETS).filter((name) => !(counts[name] > 0))).toEqual(["idleInstructions"]);
    }, 600_000);
  });

  test.each(everyGame())("%s: the same moves cost no more after thousands of others", async (_id, kit) => {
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
