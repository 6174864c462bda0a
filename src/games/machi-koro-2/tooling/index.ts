import { defineTooling } from "tablewright/tooling";
import { network } from "../bots/network";
import { adviseBy } from "../bots/strong";
import { CARD_DATA } from "../data/file";
import type { PrintedText } from "../messages";
import { CARDS } from "../rules/cards";
import { LANDMARK } from "../rules/landmarks";
import type { MachiKoro2Table } from "../ui/types";
import { notebook } from "./notebook";
import { position, summary } from "./scenarios";

export default defineTooling<MachiKoro2Table, PrintedText>({
  // Renaming a card changes no game.
  data: [CARDS.map((card) => ({ ...card, name: undefined, picture: undefined })), LANDMARK],
  dataForLua: CARD_DATA,
  scenarios: { position, summary },
  notebook,
  minutes: 45,
  clicking: { leadsTo: ({ give }, move) => move.move === "trade" && move.give === give },
  grid: { crossed: ["promos"], isMoot: (_options, key) => key === "turnOrder" },
  learning: { network, advise: adviseBy, games: [2, 2, 2, 3, 3, 3, 3, 4, 5].map((players) => ({ players })) },
});
