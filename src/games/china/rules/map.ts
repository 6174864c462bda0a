// Looking things up on the board.
import { recordOf } from "tablewright";
import { BOARD } from "../data/board";
import {
  type Colour,
  COLOURS,
  type Region,
  type RegionId,
  type SideName,
  SIDES,
  type Space,
  type SpaceId,
} from "../data/types";

export const REGIONS = BOARD.regions;
export const REGION_IDS = REGIONS.map(({ id }) => id);
export const SPACE_IDS = BOARD.spaces.map(({ id }) => id);

const regions: Partial<Record<RegionId, Region>> = {};
const spaces: Partial<Record<SpaceId, Space>> = {};
for (const region of REGIONS) regions[region.id] = region;
for (const space of BOARD.spaces) {
  spaces[space.id] = space;
  regions[space.id] = regions[space.region];
}

function missing(id: string): never {
  throw `the board has no ${id}`;
}

/** Finds a region by its own id or by the id of one of its spaces. */
export function regionOf(id: string): Region {
  return regions[id] ?? missing(id);
}

export function spaceOf(id: SpaceId): Space {
  return spaces[id] ?? missing(id);
}

export function isSpace(id: string): boolean {
  return spaces[id] !== undefined;
}

export function isRegion(id: string): boolean {
  return regions[id]?.id === id;
}

type Network = Partial<Record<SpaceId, SpaceId[]>>;

const NETWORKS = recordOf(SIDES, (side): Network => {
  const network: Network = {};
  for (const [from, to] of BOARD.sides[side].roads) {
    (network[from] ??= []).push(to);
    (network[to] ??= []).push(from);
  }
  return network;
});

export function neighboursOf(side: SideName, space: SpaceId): readonly SpaceId[] {
  return NETWORKS[side][space] ?? [];
}

export function sidesFor(players: number): SideName[] {
  return SIDES.filter((side) => BOARD.sides[side].players.includes(players));
}

/** The requested side is used only if both sides suit this many players. */
export function sideFor(players: number, wish: SideName): SideName {
  const [only, other] = sidesFor(players);
  return only === undefined || other !== undefined ? wish : only;
}

export function cardsInPlay(players: number): Record<Colour, number> {
  const removed = BOARD.cardsRemovedPerColour[`${players}`] ?? 0;
  return recordOf(COLOURS, (colour) => BOARD.cards[colour] - removed);
}
