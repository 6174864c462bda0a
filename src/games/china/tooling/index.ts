import { defineTooling } from "tablewright/tooling";
import { advise } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import { BOARD } from "../data/board";
import { type Side, SIDES } from "../data/types";
import type { PrintedText } from "../messages/things";
import { totalOf } from "../rules/scoring";
import type { ChinaTable } from "../ui/types";
import { notebook, ownDesign } from "./notebook";
import { position } from "./position";
import { summary } from "./scenarios";

function unordered(side: Side): object {
  const bonusSpaces = Object.entries(side.bonusSpaces).map(([id, spaces]) => [id, new Set(spaces)] as const);
  return {
    ...side,
    players: new Set(side.players),
    roads: new Set(side.roads.map((road) => new Set(road))),
    bonusSpaces: Object.fromEntries(bonusSpaces),
  };
}

export default defineTooling<ChinaTable, PrintedText>({
  // Coordinates are left out of the hash, because moving things on the map does not affect play.
  data: [
    new Set(BOARD.regions.map(({ id, colour, spaces }) => [id, colour, new Set(spaces)])),
    BOARD.alliances.map(({ regions }) => new Set(regions)),
    SIDES.map((side) => unordered(BOARD.sides[side])),
    [BOARD.cards, BOARD.cardsRemovedPerColour, BOARD.supply, BOARD.bonusTiles],
  ],
  dataForLua: BOARD,
  scenarios: { position, summary },
  notebook,
  minutes: 45,
  ownDesign,
  clicking: { leadsTo: (_draft, move) => move.move === "place" && move.piece === "fortification" },
  grid: { crossed: ["bonusTiles", "fortifications", "side"] },
  tuning: {
    weights: WEIGHTS,
    advise,
    players: [5, 3, 5, 4],
    scores: ({ players }) => players.map((player) => totalOf(player) / 8),
  },
});
