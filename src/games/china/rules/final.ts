// Scoring a region, and the final scoring. That goes one step at a time, so that players can follow it.
import { at, range, sum } from "../../../engine/lists";
import { BOARD } from "../data/board";
import { MAX_PLAYERS, type Region, TILE_COLOURS } from "../data/types";
import { isEmpty, isFull, presenceIn } from "./land";
import { REGIONS } from "./map";
import { chainsOf } from "./roads";
import {
  allianceScore,
  houseScore,
  leaders,
  rankingOf,
  spareOf,
  TILE_MAJORITY_POINTS,
  totalOf,
} from "./scoring";
import { CATEGORIES, type Category, type Event, type State } from "./types";

const STEPS: Record<Category, number> = {
  houses: REGIONS.length,
  alliances: BOARD.alliances.length,
  roads: MAX_PLAYERS,
  tiles: TILE_COLOURS.length,
};

/** A name for each step, in order. */
export function stepNames(): string[] {
  return REGIONS.map(({ id }) => `houses-${id}`).concat(
    BOARD.alliances.map(({ number }) => `alliance-${number}`),
    range(MAX_PLAYERS).map((seat) => `roads-${seat}`),
    TILE_COLOURS.map((colour) => `tiles-${colour}`),
  );
}

export interface Step {
  category: Category;
  /** Which region, alliance, seat or colour. */
  index: number;
}

/** Steps are numbered from 0. */
export function stepAt(step: number): Step | undefined {
  let index = step;
  for (const category of CATEGORIES) {
    if (index >= 0 && index < STEPS[category]) return { category, index };
    index -= STEPS[category];
  }
  return undefined;
}

export function scoreRegion({ land, players }: State, region: Region): Event {
  const score = houseScore(land, region);
  players.forEach(({ points }, seat) => (points.houses += at(score.points, seat)));
  const houses = presenceIn(land, region.id).houses.slice();
  return { key: "regionScored", region: region.id, isFull: isFull(land, region), houses, score };
}

/** Each gives nothing where there is nothing to score or to tell. */
const SCORERS: Record<Category, (state: State, index: number) => Event | undefined> = {
  houses: (state, index) => {
    const region = at(REGIONS, index);
    return isEmpty(state.land, region.id) || isFull(state.land, region)
      ? undefined
      : scoreRegion(state, region);
  },
  alliances: ({ land, players }, index) => {
    const alliance = at(BOARD.alliances, index);
    if (alliance.regions.some((region) => sum(presenceIn(land, region).emissaries) === 0)) return undefined;
    const { winners, points } = allianceScore(land, alliance);
    for (const seat of winners) at(players, seat).points.alliances += points;
    return { key: "allianceScored", alliance: index, winners, points };
  },
  roads: ({ land, players }, seat) => {
    if (seat >= players.length) return undefined;
    const chains = chainsOf(land, seat);
    for (const chain of chains) at(players, seat).points.roads += chain.points;
    return { key: "roadsScored", seat, chains };
  },
  tiles: ({ options, players }, index) => {
    if (!options.bonusTiles) return undefined;
    const colour = at(TILE_COLOURS, index);
    const held = players.map(({ tiles }) => tiles[colour]);
    const winners = leaders(held);
    for (const seat of winners) at(players, seat).points.tiles += TILE_MAJORITY_POINTS;
    return { key: "tilesScored", colour, held, winners };
  },
};

/** Does the search that the next step may need, which can be far too long for one frame. */
export function prepareStep({ land, step }: State): void {
  const next = stepAt(step);
  // Steps that have nothing to tell are passed over, so the first player's roads can come at any time.
  if (next !== undefined && next.category !== "tiles")
    chainsOf(land, next.category === "roads" ? next.index : 0);
}

/** In a game that was saved during the scoring, the regions may since have changed their order in the data. */
function recountHouses({ land, players }: State): void {
  const scores = REGIONS.map((region) => houseScore(land, region).points);
  players.forEach(({ points }, seat) => (points.houses = sum(scores.map((score) => at(score, seat)))));
}

/** The next step that has something to tell, and after the last one the result. */
export function scoreNext(state: State): Event {
  for (let step = stepAt(state.step); step !== undefined; step = stepAt(state.step)) {
    state.step += 1;
    const event = SCORERS[step.category](state, step.index);
    if (event !== undefined) return event;
  }
  const { players } = state;
  recountHouses(state);
  state.phase = "over";
  return {
    key: "won",
    ranking: rankingOf(players),
    totals: players.map((player) => totalOf(player)),
    spare: players.map((player) => spareOf(player)),
  };
}
