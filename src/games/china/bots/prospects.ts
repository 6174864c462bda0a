// What one more piece would be worth to a player, in points and from their view.
import { at, type Seat, spend, sum } from "tablewright";
import { BOARD } from "../data/board";
import type { RegionId, SpaceId } from "../data/types";
import { presenceIn } from "../rules/land";
import { neighboursOf, regionOf } from "../rules/map";
import { groupAt, SHORTEST_CHAIN } from "../rules/roads";
import { houseScore, leaders, pointsByRank } from "../rules/scoring";
import type { View } from "../rules/state";
import { withMore } from "./outlook";

const REGION_COST = 3500;
const SPACE_COST = 800;
const ALLIANCE_COST = 2500;
/** A group that is still too short to score is worth this much for each house. */
const GROWING_ROAD = 0.45;
const FREE_NEIGHBOUR = 0.1;
const TILE = 1;
const EACH_LIKE_TILE = 0.35;
/** A lead is worth this much in a region whose ally has no emissary yet. */
const OPEN_ALLIANCE = 0.45;

/** @noSelf */
export interface Prospects {
  house: (space: SpaceId) => number;
  emissary: (region: RegionId) => number;
  /** This assumes that the player builds a house on it next. */
  fortification: (space: SpaceId) => number;
}

/** Gives a player's points minus the mean of the other players' points. */
function lead(points: readonly number[], seat: Seat): number {
  const own = at(points, seat);
  return own - (sum(points) - own) / (points.length - 1);
}

function remembered(worthOf: (id: string) => number): (id: string) => number {
  const known: Partial<Record<string, number>> = {};
  return (id) => (known[id] ??= worthOf(id));
}

function roadWorth({ land }: View, seat: Seat, space: SpaceId): number {
  const length = groupAt(land, seat, space).length;
  const free = neighboursOf(land.side, space).filter((other) => land.houses[other] === undefined).length;
  const worth = length < SHORTEST_CHAIN ? (length - 1) * GROWING_ROAD : length === SHORTEST_CHAIN ? 3 : 1.3;
  return worth + free * FREE_NEIGHBOUR;
}

function allianceWorth(own: readonly number[], allied: readonly number[], seat: Seat): number {
  const leading = leaders(own);
  if (sum(allied) === 0) return leading.includes(seat) ? OPEN_ALLIANCE : 0;
  const winners = leaders(allied).filter((other) => leading.includes(other));
  const points = sum(own) + sum(allied);
  return lead(
    own.map((_count, other) => (winners.includes(other) ? points : 0)),
    seat,
  );
}

export function prospectsOf(view: View, seat: Seat): Prospects {
  const { land } = view;
  const { tiles } = at(view.players, seat);
  const pointsAfter = remembered((region) => {
    spend(REGION_COST);
    return at(pointsByRank(withMore(presenceIn(land, region).houses, seat, 1)), seat);
  });
  const gainIn = remembered((region) => {
    spend(REGION_COST);
    const { houses } = presenceIn(land, region);
    return lead(pointsByRank(withMore(houses, seat, 1)), seat) - lead(pointsByRank(houses), seat);
  });
  const doubling = remembered((region) => {
    spend(REGION_COST);
    return at(houseScore(land, regionOf(region)).doubled, seat) ? 0 : pointsAfter(region);
  });

  const house = remembered((space) => {
    const region = regionOf(space).id;
    const inRegion = gainIn(region) + (land.fortified[space] === true ? doubling(region) : 0);
    spend(SPACE_COST);
    const tile = land.tiles[space];
    const forTile =
      tile === undefined || tile === "hidden" ? 0 : TILE + EACH_LIKE_TILE * (tiles?.[tile] ?? 0);
    return inRegion + forTile + roadWorth(view, seat, space);
  });
  const emissary = remembered((region) => {
    const own = presenceIn(land, region).emissaries;
    let worth = 0;
    for (const { regions } of BOARD.alliances) {
      if (regions[0] === region || regions[1] === region) {
        spend(ALLIANCE_COST);
        const allied = presenceIn(land, regions[0] === region ? regions[1] : regions[0]).emissaries;
        worth += allianceWorth(withMore(own, seat, 1), allied, seat) - allianceWorth(own, allied, seat);
      }
    }
    return worth;
  });
  // A fortification uses up a placement and a player has only one, so the bot saves it for a valuable region.
  const fortification = (space: SpaceId): number => house(space) + doubling(regionOf(space).id) - 4;
  return { house, emissary, fortification };
}
