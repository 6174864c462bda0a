import { GAME_IDS, gameNamed } from "../builder/games";
import { TRANSLATIONS } from "../builder/messages/languages";
import { playForeignGame } from "./suite/foreign-game";

const pairs = GAME_IDS.flatMap((id) => TRANSLATIONS.map((language) => [id, language]));

test.each(pairs)("a whole game of %s in %s shows no English", async (id, language) => {
  const tooling = gameNamed(id, language);
  const game = await playForeignGame(
    tooling,
    tooling.table.rules.minPlayers,
    11 + TRANSLATIONS.indexOf(language),
  );
  expect(game).toMatchObject({ isFinished: true, faults: [] });
  expect(game.texts).toBeGreaterThan(60);
});
