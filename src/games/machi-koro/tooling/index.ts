import { defineTooling } from "tablewright/tooling";
import { advise } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import type { PrintedText } from "../messages";
import { CARDS } from "../rules/cards";
import { LANDMARK, landmarksWorth } from "../rules/landmarks";
import type { MachiKoroTable } from "../ui/types";
import { clicking } from "./clicking";
import { notebook } from "./notebook";
import { position, summary } from "./scenarios";

export default defineTooling<MachiKoroTable, PrintedText>({
  data: [CARDS, LANDMARK],
  scenarios: { position, summary },
  notebook,
  minutes: 30,
  clicking,
  tuning: {
    weights: WEIGHTS,
    advise,
    players: [2, 4, 2, 4, 3],
    scores: ({ cities }) =>
      cities.map(({ landmarks, coins }) => (landmarksWorth(landmarks) + Math.min(coins, 20) / 2) / 15),
  },
});
