import { defineTooling } from "tablewright/tooling";
import { network } from "../bots/network";
import { adviseBy } from "../bots/strong";
import { CARD_DATA } from "../data/file";
import type { PrintedText } from "../messages";
import { CARDS, STARTING_CARDS } from "../rules/cards";
import { LANDMARK } from "../rules/landmarks";
import { hasCityHall, isOverridden } from "../rules/options";
import type { MachiKoroTable } from "../ui/types";
import { clicking } from "./clicking";
import { notebook } from "./notebook";
import { plans } from "./plans";
import { position, summary } from "./scenarios";

export default defineTooling<MachiKoroTable, PrintedText>({
  // Renaming a card changes no game.
  data: [CARDS.map((card) => ({ ...card, name: undefined, picture: undefined })), STARTING_CARDS, LANDMARK],
  dataForLua: CARD_DATA,
  scenarios: { position, summary },
  notebook,
  minutes: 30,
  clicking,
  grid: {
    crossed: ["sets", "market"],
    isMoot: (options, key) =>
      key === "diamine" ||
      key === "turnOrder" ||
      isOverridden(options, key) ||
      (key === "mallFlowerShop" && !hasCityHall(options)),
  },
  learning: {
    network,
    advise: adviseBy,
    games: [
      ...[2, 2, 2, 2, 3, 4, 5].map((players) => ({ players })),
      // The base game with many players leaves the least room for skill, so it gets more practice.
      ...[3, 3, 3, 4, 5, 5].map((players) => ({ players, options: { sets: "basic" as const } })),
    ],
  },
  plans,
});
