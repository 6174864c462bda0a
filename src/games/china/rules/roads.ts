// Roads: the best chain in each connected group of a player's houses.
import { at, type Seat, spend } from "tablewright";
import type { SpaceId } from "../data/types";
import type { Land } from "./land";
import { neighboursOf, SPACE_IDS } from "./map";

export const SHORTEST_CHAIN = 4;
const STEP_COST = 110;
const HOUSE_COST = 200;

export interface Chain {
  spaces: SpaceId[];
  fortified: boolean;
  points: number;
}

interface House {
  space: SpaceId;
  fortified: boolean;
  next: House[];
  onPath: boolean;
}

type Seen = Partial<Record<SpaceId, House>>;

/** Gives this space, treated as the seat's own, and all of the seat's houses that roads connect to it. */
export function groupAt(land: Land, seat: Seat, first: SpaceId, seen: Seen = {}): House[] {
  const group: House[] = [];
  const reach = (space: SpaceId): House => {
    const house: House = { space, fortified: land.fortified[space] === true, next: [], onPath: false };
    spend(HOUSE_COST);
    seen[space] = house;
    group.push(house);
    for (const other of neighboursOf(land.side, space))
      if (land.houses[other] === seat || other === first) house.next.push(seen[other] ?? reach(other));
    return house;
  };
  reach(first);
  return group;
}

/** A chain that cannot be made longer ends at a dead end, or beside a fork that it has passed. A ring has neither. */
function endsOf(group: readonly House[]): readonly House[] {
  const ends = group.filter(({ next }) => next.length === 1 || next.some((other) => other.next.length > 2));
  return ends.length > 0 ? ends : [at(group, 0)];
}

function bestChain(group: readonly House[]): Chain {
  const chain: Chain = { spaces: [], fortified: false, points: 0 };
  const path: SpaceId[] = [];
  const walk = (house: House, length: number, factor: number): void => {
    spend(STEP_COST);
    const worth = house.fortified ? 2 : factor;
    let isEnd = true;
    path[length - 1] = house.space;
    house.onPath = true;
    for (const next of house.next) {
      if (!next.onPath) {
        isEnd = false;
        walk(next, length + 1, worth);
      }
    }
    house.onPath = false;
    if (isEnd && length >= SHORTEST_CHAIN && length * worth > chain.points) {
      chain.spaces = path.slice(0, length);
      chain.fortified = worth === 2;
      chain.points = length * worth;
    }
  };
  for (const end of endsOf(group)) walk(end, 1, 1);
  return chain;
}

function searchChains(land: Land, seat: Seat): Chain[] {
  const chains: Chain[] = [];
  const seen: Seen = {};
  for (const space of SPACE_IDS) {
    if (land.houses[space] === seat && seen[space] === undefined) {
      const group = groupAt(land, seat, space, seen);
      const chain = group.length < SHORTEST_CHAIN ? undefined : bestChain(group);
      if (chain !== undefined && chain.points > 0) chains.push(chain);
    }
  }
  return chains;
}

let lastSearch: { houses: string; chains: Chain[] } | undefined;

/** Gives the scoring chains. The last result is cached, so that the table can search ahead, over several frames. */
export function chainsOf(land: Land, seat: Seat): Chain[] {
  let houses: string = land.side;
  for (const space of SPACE_IDS)
    if (land.houses[space] === seat) houses += `${land.fortified[space] === true ? "+" : " "}${space}`;
  if (lastSearch?.houses !== houses) lastSearch = { houses, chains: searchChains(land, seat) };
  return lastSearch.chains;
}
