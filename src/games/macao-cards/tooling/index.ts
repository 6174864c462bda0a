import { defineTooling } from "tablewright/tooling";
import { advise, ratePlays } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import type { PrintedText } from "../messages/things";
import { PACK } from "../rules/cards";
import { TOP } from "../ui/layout";
import type { MacaoCardsTable } from "../ui/types";
import { notebook } from "./notebook";
import { position, respell } from "./position";
import { summary } from "./scenarios";

export default defineTooling<MacaoCardsTable, PrintedText>({
  data: PACK,
  scenarios: { position, summary, respell },
  notebook,
  minutes: 15,
  clicking: {
    playsAt: TOP,
    leadsTo: ({ call, card, announced, as }, move) =>
      move.move === "play" &&
      call === move.call &&
      (card ?? move.card) === move.card &&
      (as ?? move.as) === move.as &&
      (announced ?? move.announced) === move.announced,
    progress: ({ card, announced, as }) => [card, announced, as].filter((part) => part !== undefined).length,
  },
  grid: {
    crossed: ["ruleSet", "sets", "jokers", "kingsCancel"],
    isMoot: ({ ruleSet }, key) => key === "kingsCancel" && ruleSet === "basic",
    // The game is mostly luck, and without attacks almost all luck.
    goal: ({ ruleSet }) => (ruleSet === "basic" ? 1 : 1.1),
  },
  tuning: {
    weights: WEIGHTS,
    advise,
    rate: ratePlays,
    players: [2, 4, 3, 2, 5, 4, 7],
    scores: ({ hands }) => hands.map((hand) => -hand.length / 2),
  },
});
