import { botNamed } from "../builder/bot-games";
import { range } from "../engine/lists";
import { defaultOptions } from "../engine/options";
import { disagreements, pictureOf } from "./agreement";
import { countFaults, layoutFaults, usurpers } from "./layout";
import { builtSave } from "./suite/saves";
import { everyGame } from "./suite/tables";
import { byTier } from "./suite/tier";
import { playTableGame } from "./table-games";

describe.each(everyGame())("%s", (_id, tooling) => {
  const { rules } = tooling.table;

  const players = byTier(rules.minPlayers, rules.maxPlayers);

  test(`${players} players finish a game by clicks alone, with saves and loads`, async () => {
    const bots = range(players).map((seat) => botNamed(tooling, seat === 0 ? "greedy" : "random"));
    const atRest = async (driver, moves) => {
      if (moves % byTier(10, 5) > 0) return;
      const picture = await pictureOf(driver);
      expect([
        ...layoutFaults(picture),
        ...countFaults(picture),
        ...usurpers(picture, driver.pressed),
      ]).toEqual([]);
      if (moves % 10 < 2) expect(await disagreements(driver)).toEqual([]);
      expect((await driver.state()).length).toBeLessThan(16_000);
    };
    const game = await playTableGame(
      tooling,
      builtSave(tooling),
      { players, options: defaultOptions(rules), seed: players },
      bots,
      { atRest },
    );
    expect(game.error).toBeUndefined();
    expect(game.ranking).toContain(1);
  });
});
