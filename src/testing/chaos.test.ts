import { botNamed, everyStart } from "../builder/bot-games";
import { gameNamed } from "../builder/games";
import { playChaosGame } from "./chaos";
import { playToEndgame } from "./quick-play";
import { builtSave } from "./suite/saves";
import { adapterTables, everyGame } from "./suite/tables";

/** The chaos game of this number is in hotseat. */
const HOTSEAT = 4;

function chaos(tooling, save, seed, afterStart) {
  const start = { ...everyStart(tooling)[seed % everyStart(tooling).length], seed };
  return playChaosGame(tooling, save, start, Array(start.players).fill(botNamed(tooling, "greedy")), {
    afterStart,
  });
}

const ENDED = [undefined, expect.arrayContaining([1])];

test.each(everyGame())(
  "%s: the last turns of a chaos game end with no error, and the record replays",
  async (_id, tooling) => {
    const { error, ranking } = await chaos(tooling, builtSave(tooling), 1, playToEndgame);
    expect([error, ranking]).toEqual(ENDED);
  },
);

describe.each(adapterTables())("%s", (_id, tooling) => {
  test.each([1, HOTSEAT])("chaos game %i ends with no error, and its record replays", async (seed) => {
    const { error, ranking } = await chaos(tooling, builtSave(tooling), seed);
    expect([error, ranking]).toEqual(ENDED);
  });
});

test("a table that keeps copies of its pieces fails", async () => {
  const tooling = gameNamed("machi-koro");
  const save = builtSave(tooling);
  const LuaScript = save.LuaScript.replaceAll("onObjectSpawn", "onNothing");
  expect((await chaos(tooling, { ...save, LuaScript }, 0)).error).toContain("does not match its state");
});
