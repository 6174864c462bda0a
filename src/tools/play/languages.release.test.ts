import { GAME_IDS, gameNamed } from "../games";
import { playForeignGame } from "../testing/foreign-game";
import { TRANSLATIONS } from "../text/languages";

const pairs = GAME_IDS.flatMap((id) => TRANSLATIONS.map((language) => [id, language]));

test.each(pairs)("a whole game of %s in %s shows no English", async (id, language) => {
  const kit = gameNamed(id, language);
  const game = await playForeignGame(kit, kit.table.rules.minPlayers, 11 + TRANSLATIONS.indexOf(language));
  expect(game).toMatchObject({ isFinished: true, faults: [] });
  expect(game.texts).toBeGreaterThan(60);
});
