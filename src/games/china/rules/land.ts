// The pieces on the board, and where another may go.
import type { Seat } from "../../../engine/game";
import { at, most, range, recordOf, sum } from "../../../engine/lists";
import type { Region, RegionId, SideName, SpaceId } from "../data/types";
import { isRegion, isSpace, REGION_IDS, regionOf } from "./map";
import type { Land, Piece, Presence, Refusal } from "./types";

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

/** Why the board has no room for a piece, whoever places it and however they pay. */
export function whyNoRoom(land: Land, piece: Piece, target: string): Refusal | undefined {
  if (!(piece === "emissary" ? isRegion(target) : isSpace(target))) return { key: "wrongTarget" };
  const region = regionOf(target).id;
  if (isEmpty(land, region)) return { key: "regionEmpty", region };
  if (piece === "emissary") {
    const presence = presenceIn(land, region);
    return hasSeatFree(presence)
      ? undefined
      : { key: "emissaryLimit", region, limit: emissaryLimit(presence) };
  }
  if (land.houses[target] !== undefined) return { key: "spaceTaken" };
  return piece === "fortification" && land.fortified[target] === true
    ? { key: "alreadyFortified" }
    : undefined;
}

/** Where a piece has room in a region that is not empty. */
export function targetsIn(land: Land, { id, spaces }: Region, piece: Piece): string[] {
  if (piece === "emissary") return hasSeatFree(presenceIn(land, id)) ? [id] : [];
  const { houses, fortified } = land;
  return spaces.filter(
    (space) => houses[space] === undefined && (piece === "house" || fortified[space] !== true),
  );
}
