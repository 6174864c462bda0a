import { defineTooling } from "tablewright/tooling";
import { advise } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import { BOARD, CARD_SET } from "../data/files";
import type { PrintedText } from "../messages/amounts";
import { totalOf } from "../rules/scoring";
import type { MacaoTable } from "../ui/types";
import { balance } from "./balance";
import { clicking } from "./clicking";
import { notebook, ownDesign } from "./notebook";
import { position } from "./position";
import { summary } from "./scenarios";

export default defineTooling<MacaoTable, PrintedText>({
  // Moving things on the map, or rewording a card, changes no game.
  data: [
    new Set(CARD_SET.cards.map(({ id, type, cost, tribute, effect }) => [id, type, cost, tribute, effect])),
    new Set(BOARD.quarters.map(({ id, isDark, cost, adjacent }) => [id, isDark, cost, new Set(adjacent)])),
    new Set(
      BOARD.spaces.map(({ id, neighbours, port }) => [id, new Set(neighbours), port?.good, port?.slots]),
    ),
    [BOARD.start, BOARD.wall.length, BOARD.maxDice],
  ],
  dataForLua: { board: BOARD, cardSet: CARD_SET },
  scenarios: { position, summary },
  notebook,
  minutes: 90,
  ownDesign,
  clicking,
  tuning: {
    weights: WEIGHTS,
    advise,
    players: [3, 2, 3, 4],
    scores: ({ players }) => players.map((player) => totalOf(player) / 12),
  },
  balance,
});
