// China's scenario files: the summary. docs/scenarios.md describes them.
import { sparse } from "tablewright/tooling";
import { TILE_COLOURS } from "../data/types";
import { ranking } from "../rules";
import { isFull, presenceIn } from "../rules/land";
import { REGION_IDS, REGIONS, SPACE_IDS } from "../rules/map";
import { spareOf, totalOf } from "../rules/scoring";
import { SLOTS, type State } from "../rules/state";
import type { Category } from "../rules/steps";

export function summary(state: State): Record<string, unknown> {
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
