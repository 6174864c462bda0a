// What each region and alliance is likely to score by the end, and how pieces in one region change that.
import { at, most, type Seat, spend, sum } from "tablewright";
import { BOARD } from "../data/board";
import type { Region, RegionId } from "../data/types";
import { type Presence, presenceIn } from "../rules/land";
import { regionOf } from "../rules/map";
import { doubledIn, pointsByRank } from "../rules/scoring";
import type { View } from "../rules/state";
import type { Weights } from "./weights";

const SEAT_COST = 900;
const ALLIANCE_COST = 120;

export interface Outlook {
  view: View;
  seat: Seat;
  weights: Weights;
  /** The share of the game that is still to be played. */
  time: number;
  forecasts: Partial<Record<RegionId, Forecast>>;
  gains: Partial<Record<string, Gain>>;
  doublings: Partial<Record<RegionId, number>>;
}

/** A forecast covers one region. Its lists are indexed by seat. */
interface Forecast {
  /** Before any doubling. */
  housePoints: number[];
  /** The chance to have the most emissaries, alone or not. */
  leads: number[];
  emissaries: number;
}

export interface Gain {
  houses: number;
  alliances: number;
}

export function outlookOf(view: View, seat: Seat, weights: Weights): Outlook {
  const { deckSize, discards, exhaustions } = view;
  const pack = Math.max(1, deckSize + discards.length);
  const time = (deckSize + (exhaustions === 0 ? pack : 0)) / (2 * pack);
  return { view, seat, weights, time, forecasts: {}, gains: {}, doublings: {} };
}

/** Each piece multiplies its owner's odds. This uses a loop because `**` can differ between runtimes. */
function oddsFrom(counts: readonly number[], factor: number): number[] {
  return counts.map((count) => {
    let odds = 1;
    for (let left = count; left > 0; left--) odds *= factor;
    return odds;
  });
}

function forecast(
  { weights, time }: Outlook,
  { spaces }: Region,
  { houses, emissaries }: Presence,
): Forecast {
  spend(SEAT_COST * houses.length);
  const room = (spaces.length - sum(houses)) * Math.min(1, 2 * time);
  const houseOdds = oddsFrom(houses, 1 + Math.max(0, weights.houseLead) / (room / 3 + 0.3));
  const allOdds = sum(houseOdds);
  const housePoints = pointsByRank(houses).map(
    (points, seat) =>
      points +
      room * ((weights.leaderRoom * at(houseOdds, seat)) / allOdds + (points > 0 ? weights.presentRoom : 0)),
  );

  const placed = sum(emissaries);
  const open =
    (most(houses) - placed) * Math.min(1, 0.4 + 4 * time) + Math.max(0, weights.seatsToCome) * room;
  const seatOdds = oddsFrom(emissaries, 1 + Math.max(0, weights.emissaryLead) / (open + 0.1));
  const [top, allSeatOdds] = [most(emissaries), sum(seatOdds)];
  const leads = emissaries.map((count, seat) => {
    if (open <= 0) return count === top && top > 0 ? 1 : 0;
    const odds = at(seatOdds, seat);
    const chance = odds / (odds + Math.max(0.05, weights.ties) * (allSeatOdds - odds));
    return count === 0 ? chance * weights.absent : chance;
  });
  return { housePoints, leads, emissaries: placed + weights.seatsFilled * open };
}

function forecastNow(outlook: Outlook, region: RegionId): Forecast {
  return (outlook.forecasts[region] ??= forecast(
    outlook,
    regionOf(region),
    presenceIn(outlook.view.land, region),
  ));
}

/** The points that the player can expect from a region's houses after building one more there. */
export function pointsWithHouse(outlook: Outlook, region: Region): number {
  const { houses, emissaries } = presenceIn(outlook.view.land, region.id);
  const { seat } = outlook;
  return at(forecast(outlook, region, { houses: withMore(houses, seat, 1), emissaries }).housePoints, seat);
}

export function withMore(counts: readonly number[], seat: Seat, more: number): number[] {
  return counts.map((count, other) => (other === seat ? count + more : count));
}

function workOutGain(outlook: Outlook, region: Region, houses: number, emissaries: number): Gain {
  const { view, seat, weights } = outlook;
  const presence = presenceIn(view.land, region.id);
  const before = forecastNow(outlook, region.id);
  const after = forecast(outlook, region, {
    houses: withMore(presence.houses, seat, houses),
    emissaries: withMore(presence.emissaries, seat, emissaries),
  });
  const players = view.players.length;
  const doubled = view.options.fortifications ? doubledIn(view.land, region) : [];
  const factorOf = (other: Seat): number =>
    doubled[other] === true ? 1 + (other === seat ? weights.ownDoubled : weights.rivalDoubled) : 1;
  const shareOf = (other: Seat): number => (other === seat ? 1 : -weights.rivals / (players - 1));
  const gain: Gain = { houses: 0, alliances: 0 };
  after.housePoints.forEach(
    (points, other) =>
      (gain.houses +=
        weights.houses * shareOf(other) * factorOf(other) * (points - at(before.housePoints, other))),
  );
  for (const { regions } of BOARD.alliances) {
    if (regions[0] === region.id || regions[1] === region.id) {
      const ally = forecastNow(outlook, regions[0] === region.id ? regions[1] : regions[0]);
      spend(ALLIANCE_COST * 2 * players);
      ally.leads.forEach((chance, other) => {
        const change =
          at(after.leads, other) * (after.emissaries + ally.emissaries) -
          at(before.leads, other) * (before.emissaries + ally.emissaries);
        gain.alliances += weights.alliances * shareOf(other) * chance * change;
      });
    }
  }
  return gain;
}

/** Gives what the player would gain from these extra pieces, minus what the opponents would gain from them. */
export function gainIn(outlook: Outlook, region: Region, houses: number, emissaries: number): Gain {
  return (outlook.gains[`${region.id} ${houses} ${emissaries}`] ??= workOutGain(
    outlook,
    region,
    houses,
    emissaries,
  ));
}
