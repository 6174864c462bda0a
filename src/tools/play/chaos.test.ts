import { gameNamed } from "../games";
import { builtSave } from "../testing/saves";
import { adapterTables, everyGame } from "../testing/tables";
import { botNamed, everyStart } from "./bot-games";
import { playToEndgame } from "./bot-party";
import { playChaosGame } from "./chaos";

/** The chaos game of this number is in hotseat. */
const HOTSEAT = 4;

function chaos(kit, save, seed, afterStart) {
  const start = { ...everyStart(kit)[seed % everyStart(kit).length], seed };
  return playChaosGame(kit, save, start, Array(start.players).fill(botNamed(kit, "greedy")), { afterStart });
}

const ENDED = [undefined, expect.arrayContaining([1])];

test.each(everyGame())(
  "%s: the last turns of a chaos game end with no error, and the record replays",
  async (_id, kit) => {
    const { error, ranking } = await chaos(kit, builtSave(kit), 1, playToEndgame);
    expect([error, ranking]).toEqual(ENDED);
  },
);

describe.each(adapterTables())("%s", (_id, kit) => {
  test.each([1, HOTSEAT])("chaos game %i ends with no error, and its record replays", async (seed) => {
    const { error, ranking } = await chaos(kit, builtSave(kit), seed);
    expect([error, ranking]).toEqual(ENDED);
  });
});

test("a table that keeps copies of its pieces fails", async () => {
  const kit = gameNamed("machi-koro");
  const save = builtSave(kit);
  const LuaScript = save.LuaScript.replaceAll("onObjectSpawn", "onNothing");
  expect((await chaos(kit, { ...save, LuaScript }, 0)).error).toContain("does not match its state");
});
