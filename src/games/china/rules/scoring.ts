// What houses, alliances and bonus tiles are worth, and who wins.
import { at, most, placesByMost, range, type Ranking, type Seat, sum } from "tablewright";
import type { Alliance, Region } from "../data/types";
import { type Land, presenceIn } from "./land";
import type { Standing } from "./state";

export const TILE_MAJORITY_POINTS = 6;

/** The player with the most houses scores all the houses. Each other player scores the count of the next rank up. */
export function pointsByRank(houses: readonly number[]): number[] {
  const all = sum(houses);
  return houses.map((own) => {
    let above = all;
    for (const other of houses) if (other > own && other < above) above = other;
    return own === 0 ? 0 : above;
  });
}

/** By seat, whether a fortified house doubles their points in this region. */
export function doubledIn(land: Land, { id, spaces }: Region): boolean[] {
  const doubled = presenceIn(land, id).houses.map(() => false);
  for (const space of spaces) {
    const owner = land.houses[space];
    if (owner !== undefined && land.fortified[space] === true) doubled[owner] = true;
  }
  return doubled;
}

/** A region's house points, by seat. */
export function houseScore(land: Land, region: Region): { points: number[]; doubled: boolean[] } {
  const { houses } = presenceIn(land, region.id);
  const doubled = doubledIn(land, region);
  return {
    doubled,
    points: pointsByRank(houses).map((points, seat) => points * (at(doubled, seat) ? 2 : 1)),
  };
}

/** Gives the seats with the highest count, or none if all counts are zero. */
export function leaders(counts: readonly number[]): Seat[] {
  const top = most(counts);
  return top === 0 ? [] : range(counts.length).filter((seat) => counts[seat] === top);
}

export interface AllianceScore {
  winners: Seat[];
  points: number;
}

export function allianceScore(land: Land, { regions }: Alliance): AllianceScore {
  const one = presenceIn(land, regions[0]).emissaries;
  const other = presenceIn(land, regions[1]).emissaries;
  const leading = leaders(other);
  return { winners: leaders(one).filter((seat) => leading.includes(seat)), points: sum(one) + sum(other) };
}

export function totalOf({ points }: Standing): number {
  return points.houses + points.alliances + points.roads + points.tiles;
}

/** Unused pieces break a tie. Fortifications do not count. */
export function spareOf({ supply }: Standing): number {
  return supply.house + supply.emissary;
}

export function rankingOf(players: readonly Standing[]): Ranking {
  return placesByMost(players.map((player) => totalOf(player) * 1000 + spareOf(player)));
}
