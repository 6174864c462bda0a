// What a space adds to a house apart from the region's score: its roads, its tile and its fortification.
import { at, spend } from "tablewright";
import type { SpaceId } from "../data/types";
import { neighboursOf, regionOf } from "../rules/map";
import { groupAt, SHORTEST_CHAIN } from "../rules/roads";
import { doubledIn } from "../rules/scoring";
import { type Outlook, pointsWithHouse } from "./outlook";

const SPACE_COST = 1400;
const REGION_COST = 2500;
/** A player with this many tiles of a colour is almost sure of the majority. */
const SAFE_TILES = 3;

export interface Site {
  road: number;
  tile: number;
  doubling: number;
}

function roadWorth({ view: { land }, seat, weights, time }: Outlook, space: SpaceId): number {
  const ownersBeside = (of: SpaceId, owner: number | undefined): number =>
    neighboursOf(land.side, of).filter((other) => land.houses[other] === owner).length;
  const group = groupAt(land, seat, space);
  const hope = Math.min(1, 3 * time);
  let worth = weights.freeRoads * ownersBeside(space, undefined) * hope * Math.min(2, group.length);
  let [joined, isBranch] = [0, true];
  for (const other of neighboursOf(land.side, space)) {
    const owner = land.houses[other];
    if (owner !== undefined) spend(SPACE_COST / 2);
    const links = owner === undefined ? 0 : ownersBeside(other, owner);
    if (owner === seat) [joined, isBranch] = [joined + 1, isBranch && links > 1];
    else if (links === 1) worth += weights.blocking * hope;
  }
  if (joined === 0) return worth;
  const grown =
    [0, 0, weights.pair * hope, weights.three * hope, weights.chain][group.length] ??
    weights.longer + (joined > 1 ? weights.chain / 2 : 0);
  const isDoubled = group.some((house) => house.space !== space && house.fortified);
  return (
    worth +
    (isDoubled ? 1 + weights.doubledGrowth : 1) *
      (isBranch ? grown * (group.length > SHORTEST_CHAIN ? 1 - weights.branch : 0.7 - weights.branch) : grown)
  );
}

/** What a fortified house of the player's would add in this region, and to the road through this space. */
export function doublingIn(outlook: Outlook, space: SpaceId): number {
  const {
    view: { land },
    seat,
    weights,
    time,
    doublings,
  } = outlook;
  spend(REGION_COST);
  const region = regionOf(space);
  const inRegion = (doublings[region.id] ??= at(doubledIn(land, region), seat)
    ? 0
    : pointsWithHouse(outlook, region));
  const length = groupAt(land, seat, space).length;
  const free = neighboursOf(land.side, space).filter((other) => land.houses[other] === undefined).length;
  const onRoad =
    length >= SHORTEST_CHAIN
      ? weights.doubledChain * length
      : Math.min(1, 3 * time) * (weights.doubledGroup * (length - 1) + weights.doubledRoads * free);
  return weights.doubling * inRegion + onRoad;
}

export function siteOf(outlook: Outlook, space: SpaceId): Site {
  const { view, seat, weights } = outlook;
  spend(SPACE_COST);
  const face = view.land.tiles[space];
  const held =
    face === undefined || face === "hidden" ? undefined : (at(view.players, seat).tiles?.[face] ?? 0);
  const tile =
    held === undefined
      ? 0
      : weights.tile +
        weights.likeTiles * Math.min(SAFE_TILES, held) -
        weights.surplusTiles * Math.max(0, held - SAFE_TILES);
  return {
    road: roadWorth(outlook, space),
    tile,
    doubling: view.land.fortified[space] === true ? doublingIn(outlook, space) : 0,
  };
}
