import { range } from "../../engine/lists";
import { defaultOptions } from "../../engine/options";
import { builtSave } from "../testing/saves";
import { everyGame } from "../testing/tables";
import { byTier } from "../testing/tier";
import { disagreements, pictureOf } from "./agreement";
import { botNamed } from "./bot-games";
import { layoutFaults, usurpers } from "./layout";
import { playTableGame } from "./table-games";

describe.each(everyGame())("%s", (_id, kit) => {
  const { rules } = kit.table;

  const players = byTier(rules.minPlayers, rules.maxPlayers);

  test(`${players} players finish a game by clicks alone, with saves and loads`, async () => {
    const bots = range(players).map((seat) => botNamed(kit, seat === 0 ? "greedy" : "random"));
    const atRest = async (party, moves) => {
      if (moves % byTier(10, 5) > 0) return;
      const picture = await pictureOf(party);
      expect([...layoutFaults(picture), ...usurpers(picture, party.pressed)]).toEqual([]);
      if (moves % 10 < 2) expect(await disagreements(party)).toEqual([]);
      expect((await party.state()).length).toBeLessThan(10_000);
    };
    const game = await playTableGame(
      kit,
      builtSave(kit),
      { players, options: defaultOptions(rules), seed: players },
      bots,
      { atRest },
    );
    expect(game.error).toBeUndefined();
    expect(game.ranking).toContain(1);
  });
});
