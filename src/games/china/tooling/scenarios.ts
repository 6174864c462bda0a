// China's scenario files: their moves and the summary. docs/scenarios.md describes them.
import { z } from "zod";
import { among, oneShapeOf } from "../../../input/schema";
import type { ScenarioKit } from "../../../tools/kit";
import { sparse } from "../../../tools/play/summaries";
import { DISPLAY_SIZE, HAND_SIZE, TILE_COLOURS } from "../data/types";
import { ranking } from "../rules/game";
import { isFull, presenceIn } from "../rules/land";
import { REGION_IDS, REGIONS, SPACE_IDS } from "../rules/map";
import { SLOTS } from "../rules/moves";
import { positions } from "../rules/positions";
import { spareOf, totalOf } from "../rules/scoring";
import { type Category, type Move, PIECES, type State } from "../rules/types";
import type { ChinaTable } from "../scene/types";
import { card, position, space } from "./position";

const payment = z.array(card).max(HAND_SIZE);

const move = oneShapeOf<Move>("move", {
  place: {
    piece: among(PIECES),
    target: among([...SPACE_IDS, ...REGION_IDS], "a space or a region"),
    payment,
  },
  open: { region: among(REGION_IDS, "a region"), payment },
  placeHouse: { space },
  done: {},
  exchange: { card },
  pass: {},
  take: {
    slot: z
      .int()
      .min(0)
      .max(DISPLAY_SIZE - 1),
  },
  drawDeck: {},
  score: {},
});

function summary(state: State): Record<string, unknown> {
  const { phase, current, exhaustions, land, players } = state;
  const pointsFor = (category: Category): number[] => players.map(({ points }) => points[category]);
  return {
    phase,
    current,
    side: land.side,
    exhaustions,
    deck: state.deck.length,
    discards: state.discards.length,
    display: SLOTS.map((slot) => state.display[slot] ?? null),
    hands: players.map(({ hand }) => hand),
    cards: players.map(({ hand }) => hand.length),
    houses: players.map((_player, seat) => SPACE_IDS.filter((id) => land.houses[id] === seat)),
    emissaries: players.map((_player, seat) =>
      sparse(REGION_IDS, (id) => presenceIn(land, id).emissaries[seat]),
    ),
    fortified: SPACE_IDS.filter((id) => land.fortified[id] === true),
    boardTiles: sparse(SPACE_IDS, (id) => land.tiles[id]),
    tiles: players.map(({ tiles }) => sparse(TILE_COLOURS, (colour) => tiles[colour])),
    full: REGIONS.filter((region) => isFull(land, region)).map(({ id }) => id),
    housePoints: pointsFor("houses"),
    alliancePoints: pointsFor("alliances"),
    roadPoints: pointsFor("roads"),
    tilePoints: pointsFor("tiles"),
    scores: players.map(totalOf),
    spare: players.map(spareOf),
    ranking: ranking(state) ?? null,
  };
}

export const scenarios: ScenarioKit<ChinaTable, State> = {
  positions: { ...positions },
  position,
  move,
  summary,
};
