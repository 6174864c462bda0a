import { defineTooling } from "tablewright/tooling";
import { advise, ratePlays } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import type { PrintedText } from "../messages/things";
import { PACK } from "../rules/cards";
import type { MacaoCardsTable } from "../ui/types";
import { clicking } from "./clicking";
import { notebook } from "./notebook";
import { position, respell } from "./position";
import { summary } from "./scenarios";

export default defineTooling<MacaoCardsTable, PrintedText>({
  data: PACK,
  scenarios: { position, summary, respell },
  notebook,
  clicking,
  tuning: {
    weights: WEIGHTS,
    advise,
    rate: ratePlays,
    players: [4, 4, 3, 4, 5, 4],
    scores: ({ hands }) => hands.map((hand) => -hand.length / 2),
  },
});
