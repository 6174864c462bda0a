// The pieces on the board, and where another may go.
import { at, most, range, recordOf, type Seat, sum } from "tablewright";
import type { Region, RegionId, SideName, SpaceId } from "../data/types";
import { REGION_IDS, regionOf } from "./map";

export const PIECES = ["house", "emissary", "fortification"] as const;
export type PieceKind = (typeof PIECES)[number];

/** How a bonus tile on the board looks. */
export const TILE_FACES = ["yellow", "orange", "green", "hidden"] as const;
export type TileFace = (typeof TILE_FACES)[number];

/** A region's pieces, by seat. */
export interface Presence {
  houses: number[];
  emissaries: number[];
}

/** All that lies on the board, as everyone sees it. */
export interface Land {
  side: SideName;
  houses: Partial<Record<SpaceId, Seat>>;
  fortified: Partial<Record<SpaceId, true>>;
  tiles: Partial<Record<SpaceId, TileFace>>;
  /** The house counts repeat what `houses` holds. They are cached here because nearly every rule needs them. */
  regions: Partial<Record<RegionId, Presence>>;
}

export function emptyLand(side: SideName, players: number): Land {
  const seats = range(players);
  const none = (): number[] => seats.map(() => 0);
  const regions = recordOf(REGION_IDS, () => ({ houses: none(), emissaries: none() }));
  return { side, houses: {}, fortified: {}, tiles: {}, regions };
}

export function presenceIn({ regions }: Land, region: RegionId): Presence {
  const presence = regions[region];
  if (presence === undefined) throw `the board has no region ${region}`;
  return presence;
}

export function addHouse(land: Land, space: SpaceId, seat: Seat): void {
  const { houses } = presenceIn(land, regionOf(space).id);
  land.houses[space] = seat;
  houses[seat] = (houses[seat] ?? 0) + 1;
}

export function addEmissary(land: Land, region: RegionId, seat: Seat): void {
  const { emissaries } = presenceIn(land, region);
  emissaries[seat] = at(emissaries, seat) + 1;
}

export function isEmpty(land: Land, region: RegionId): boolean {
  return sum(presenceIn(land, region).houses) === 0;
}

/** A full region has been scored. */
export function isFull(land: Land, { id, spaces }: Region): boolean {
  return sum(presenceIn(land, id).houses) === spaces.length;
}

export function emissaryLimit({ houses }: Presence): number {
  return most(houses);
}

export function hasSeatFree(presence: Presence): boolean {
  return sum(presence.emissaries) < emissaryLimit(presence);
}

/** Where a piece has room in a region that is not empty. */
export function targetsIn(land: Land, { id, spaces }: Region, piece: PieceKind): string[] {
  if (piece === "emissary") return hasSeatFree(presenceIn(land, id)) ? [id] : [];
  const { houses, fortified } = land;
  return spaces.filter(
    (space) => houses[space] === undefined && (piece === "house" || fortified[space] !== true),
  );
}
