import { range } from "../../engine/lists";
import { allGames } from "../games";
import { IS_LONG, standsForAll } from "../testing/needs";
import { builtSave } from "../testing/tables";
import { botNamed, everyStart } from "./bot-games";
import { playChaosGame } from "./chaos";

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  const chaos = (save, seed) => {
    const start = { ...everyStart(kit)[seed % everyStart(kit).length], seed };
    return playChaosGame(
      kit,
      save,
      start,
      range(start.players).map(() => botNamed(kit, "greedy")),
    );
  };

  // The MoonSharp suite plays the end of one more, with the default options.
  // Game 4 is in hotseat.
  test.each(IS_LONG ? range(8) : [1, 4])(
    "chaos game %i ends with no error, and its record replays",
    async (seed) => {
      const { error, ranking } = await chaos(builtSave(kit), seed);
      expect([error, ranking]).toEqual([undefined, expect.arrayContaining([1])]);
    },
  );

  if (!standsForAll(id)) return;

  test("a table that keeps copies of its pieces fails", async () => {
    const save = builtSave(kit);
    const { error } = await chaos(
      { ...save, LuaScript: save.LuaScript.replaceAll("onObjectSpawn", "onNothing") },
      0,
    );
    expect(error).toContain("does not match its state");
  });
});
