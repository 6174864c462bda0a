import type { GameTooling } from "../../builder/game-tooling";
import { gameNamed } from "../../builder/games";
import { wordsInData } from "../../builder/messages/data";
import { GUESTS } from "../languages/tour";
import { englishFinder, everyText } from "../languages/vocabulary";

/** Returns a function that lists the texts containing English, each with the English that was found. */
export function englishIn({ table, catalogue }: GameTooling): (texts: Iterable<string>) => string[] {
  const english = gameNamed(table.rules.id);
  const find = englishFinder(
    [...everyText(english.catalogue), ...wordsInData(english.dataForLua)],
    catalogue,
    GUESTS,
  );
  return (texts) =>
    [...new Set(texts)].flatMap((text) => {
      const found = find(text);
      return found.length === 0
        ? []
        : [`${found.slice(0, 4).join(", ")} in ${JSON.stringify(text.slice(0, 120))}`];
    });
}
