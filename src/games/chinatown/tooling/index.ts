import { defineTooling } from "tablewright/tooling";
import { advise } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import type { PrintedText } from "../messages/money";
import { DEAL_TABLE, FULL_SIZE, INCOME, STARTING_CASH, TILES_IN_BOX } from "../rules/data";
import { GRID } from "../rules/map";
import type { ChinatownTable } from "../ui/types";
import { clicking } from "./clicking";
import { notebook } from "./notebook";
import { position, summary } from "./scenarios";

export default defineTooling<ChinatownTable, PrintedText>({
  data: [GRID, FULL_SIZE, TILES_IN_BOX, INCOME, DEAL_TABLE, STARTING_CASH],
  scenarios: { position, summary },
  notebook,
  minutes: 60,
  clicking,
  tuning: {
    weights: WEIGHTS,
    advise,
    players: [4, 3, 4, 5],
    scores: ({ players }) => players.map(({ cash }) => cash / 120),
  },
});
