// What lots and tiles are worth to one player, in cash by the end of the game. It needs only what is public.
import { type Seat, spend } from "tablewright";
import { type Business, earnings, FULL_SIZE, kindsIn, LAST_YEAR, type Tiles } from "../rules/data";
import { groupsOn } from "../rules/groups";
import { type Lot, siteOf } from "../rules/map";
import type { Board } from "../rules/packed";
import type { Group } from "../rules/state";

/** These estimate what an unused lot or tile will earn in each later year. */
export interface Hopes {
  emptyLot: number;
  emptyNeighbour: number;
  wantedTile: number;
  /** This is for a tile of a business that the player has not started. */
  spareTile: number;
  /** Two shops side by side earn no more than two apart, but the third then does. */
  joinedShop: number;
  /** How reluctant the bot is to spend a lot and a tile on a lone shop. */
  patience: number;
  /** Empty lots have value only up to the number of tiles plus this many. */
  spareLots?: number;
}

/** `greedy` uses these weights, and `strong` assumes that the other players do. */
const PLAIN_HOPES: Hopes = {
  emptyLot: 5,
  emptyNeighbour: 1,
  wantedTile: 5,
  spareTile: 0,
  joinedShop: 4,
  patience: 1,
};

/** One lot, and one trial of a business on a plot, take roughly this many instructions. */
const LOT_COST = 450;
const TRIAL_COST = 170;

/** Connected empty lots of one owner. */
interface Plot {
  lots: Lot[];
  /** How many of them the plan has not used. */
  room: number;
  /** The tiles of the fullest incomplete business beside it, by kind. */
  beside: Partial<Record<Business, number>>;
}

interface Building {
  business: Business;
  lots: Lot[];
}

interface Prospects {
  worth: number;
  /** The best thing to build now. */
  first: Building | undefined;
  /** The rough instructions that this took. */
  effort: number;
}

function plotsOf({ owners, shops }: Board, seat: Seat, lots: readonly Lot[], groups: Group[]): Plot[] {
  const unfinished: Partial<Record<Lot, number>> = {};
  for (const group of groups)
    for (const lot of group.lots) unfinished[lot] = group.lots.length % FULL_SIZE[group.business];
  const seen: Partial<Record<Lot, boolean>> = {};
  const plots: Plot[] = [];
  for (const first of lots) {
    if (shops[first] === undefined && seen[first] === undefined) {
      const plot: Plot = { lots: [first], room: 0, beside: {} };
      seen[first] = true;
      for (const lot of plot.lots) {
        for (const next of siteOf(lot).neighbours) {
          const business = shops[next];
          const tiles = unfinished[next] ?? 0;
          if (business !== undefined && tiles > (plot.beside[business] ?? 0)) {
            plot.beside[business] = tiles;
          } else if (business === undefined && owners[next] === seat && seen[next] === undefined) {
            seen[next] = true;
            plot.lots.push(next);
          }
        }
      }
      plot.room = plot.lots.length;
      plots.push(plot);
    }
  }
  return plots;
}

function lotPromise({ room }: Plot, hopes: Hopes): number {
  return hopes.emptyLot + hopes.emptyNeighbour * Math.min(2, room - 1);
}

/** Simulates building wherever it pays best, and then values the income and the unused lots and tiles. */
export function prospects(
  board: Board,
  year: number,
  seat: Seat,
  lots: readonly Lot[],
  held: Tiles,
  hopes = PLAIN_HOPES,
): Prospects {
  let effort = LOT_COST * Math.min(20, lots.length);
  spend(effort);
  const years = LAST_YEAR - year + 1;
  const groups = groupsOn(board, lots);
  const plots = plotsOf(board, seat, lots, groups);
  const kinds = kindsIn(held);
  const tiles = { ...held };
  const started: Partial<Record<Business, boolean>> = {};
  let income = 0;
  let joined = 0;
  for (const group of groups) {
    income += group.income;
    joined += group.lots.length - 1;
    if (group.lots.length % FULL_SIZE[group.business] > 0) started[group.business] = true;
  }
  const tilePromise = (business: Business): number =>
    started[business] === true ? hopes.wantedTile : hopes.spareTile;

  let first: Building | undefined;
  for (;;) {
    let best: { plot: Plot; business: Business; count: number; gain: number } | undefined;
    let highest = 0;
    for (const plot of plots) {
      const cost = plot.room > 0 ? TRIAL_COST * kinds.length : 0;
      spend(cost);
      effort += cost;
      for (const business of plot.room > 0 ? kinds : []) {
        const there = plot.beside[business] ?? 0;
        const count = Math.min(tiles[business], plot.room, FULL_SIZE[business] - there);
        if (count > 0) {
          const gain = earnings(business, there + count) - earnings(business, there);
          // Only a lone shop is charged for the lot and the tile that it uses up.
          const promise =
            there + count > 1 ? 0 : (lotPromise(plot, hopes) + tilePromise(business)) * hopes.patience;
          const score = (gain / count) * years - promise * (years - 1) + count;
          if (score > highest) {
            best = { plot, business, count, gain };
            highest = score;
          }
        }
      }
    }
    if (best === undefined) break;
    const { plot, business, count, gain } = best;
    first ??= { business, lots: plot.lots };
    income += gain;
    joined += (plot.beside[business] ?? 0) > 0 ? count : count - 1;
    tiles[business] -= count;
    plot.room -= count;
    plot.beside[business] = ((plot.beside[business] ?? 0) + count) % FULL_SIZE[business];
  }

  let [ofLots, room, ofTiles, tilesLeft] = [0, 0, 0, 0];
  for (const plot of plots) [ofLots, room] = [ofLots + plot.room * lotPromise(plot, hopes), room + plot.room];
  for (const business of kinds)
    [ofTiles, tilesLeft] = [ofTiles + tiles[business] * tilePromise(business), tilesLeft + tiles[business]];
  const usable =
    hopes.spareLots === undefined || room === 0 ? 1 : Math.min(1, (tilesLeft + hopes.spareLots) / room);
  const promise = joined * hopes.joinedShop + ofLots * usable + ofTiles;
  return { worth: income * years + promise * (years - 1), first, effort };
}
