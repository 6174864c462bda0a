import { layoutFaults, usurpers } from "./layout";
import { range } from "../../engine/lists";
import { defaultOptions } from "../../engine/options";
import { allGames } from "../games";
import { hasTurn, IS_LONG } from "../testing/needs";
import { builtSave } from "../testing/tables";
import { disagreements, pictureOf } from "./agreement";
import { botNamed } from "./bot-games";
import { playTableGame } from "./table-games";

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  const { rules } = kit.table;

  // Every game is played to its end at least once.
  const counts = [rules.minPlayers, ...(hasTurn(id, 0) ? [rules.maxPlayers] : [])];

  test.each(counts)("%i players finish a game by clicks alone, with saves and loads", async (players) => {
    const bots = range(players).map((seat) => botNamed(kit, seat === 0 ? "greedy" : "random"));
    const atRest = async (party, moves) => {
      if (!IS_LONG && moves % (players === rules.maxPlayers ? 9 : 3) > 0) return;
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
