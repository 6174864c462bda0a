// How `greedy` judges offers, and finds trades that help both sides.
import { at, most, type Seat, spend } from "tablewright";
import { CASH_STEP, kindsIn } from "../rules/data";
import { estateOf } from "../rules/groups";
import { siteOf } from "../rules/map";
import { boardAfter, cashDue, lotsIn, partiesTo, tilesAfter } from "../rules/offers";
import type { Transfer } from "../rules/packed";
import type { View } from "../rules/state";
import { type Hopes, prospects } from "./prospects";

/** Each wish costs two valuations, and a bot has under two seconds. */
const MAX_WISHES = 10;
const MAX_RETURNS = 3;
/** A smaller gain is not worth the other player's attention. */
const LEAST_GAIN = 5;
const MOST_TILES = 2;
/** The other player's cash is secret, so no more is asked than everyone began with. */
const MOST_ASKED = 50;
const TRADE_COST = 2500;
const SEARCH_COST = 4000;

/** What an offer is worth to a seat, with its cash. */
export type Appraisal = (transfers: readonly Transfer[], seat: Seat) => number;

export function appraiser({ board, year, players }: View, hopes?: Hopes, meter = { effort: 0 }): Appraisal {
  const worth = (transfers: readonly Transfer[], seat: Seat): number => {
    spend(TRADE_COST);
    const after = boardAfter(board, transfers);
    const gained = lotsIn(transfers).filter((lot) => board.owners[lot] !== seat);
    const lots = estateOf(board, seat)
      .lots.concat(gained)
      .filter((lot) => after.owners[lot] === seat);
    const tiles = tilesAfter(at(players, seat).tiles, transfers, seat);
    const found = prospects(after, year, seat, lots, tiles, hopes);
    meter.effort += TRADE_COST + found.effort;
    return found.worth;
  };
  const now: Partial<Record<Seat, number>> = {};
  return (transfers, seat) => {
    const before = (now[seat] ??= worth([], seat));
    return worth(transfers, seat) - before - cashDue(transfers, seat);
  };
}

/** A gain is enough unless a rival gains far more. The fewer the players, the more that matters. */
export function isFair(view: View, seat: Seat, transfers: readonly Transfer[]): boolean {
  const gainOf = appraiser(view);
  const gain = gainOf(transfers, seat);
  if (gain <= 0) return false;
  const rivals = partiesTo(transfers).filter((party) => party !== seat);
  return gain * view.players.length >= most(rivals.map((rival) => gainOf(transfers, rival)));
}

/** Lists what `to` may wish for: the givers' lots that touch its own, and their tiles of a kind that it has. */
export function wishesOf({ board, players }: View, to: Seat, givers: readonly Seat[]): Transfer[] {
  const { lots, groups } = estateOf(board, to);
  const { tiles } = at(players, to);
  const wishes: Transfer[] = [];
  for (const from of givers) {
    spend(SEARCH_COST);
    for (const lot of estateOf(board, from).lots) {
      const shop = board.shops[lot];
      const fits = (next: number): boolean =>
        board.owners[next] === to && (shop === undefined || (board.shops[next] ?? shop) === shop);
      if (siteOf(lot).neighbours.some((next) => fits(next))) wishes.push({ from, to, kind: "lot", lot });
    }
    spend(SEARCH_COST);
    const held = at(players, from).tiles;
    for (const business of lots.length === 0 ? [] : kindsIn(held))
      if (tiles[business] > 0 || groups.some((group) => group.business === business))
        wishes.push({ from, to, kind: "tile", business, count: Math.min(MOST_TILES, held[business]) });
  }
  return wishes;
}

/** Tries a few wishes at random, and returns the one with the highest combined gain. */
function bestWish(
  wishes: Transfer[],
  tries: number,
  gainOf: Appraisal,
  random: (count: number) => number,
): Transfer | undefined {
  let best: Transfer | undefined;
  let highest = LEAST_GAIN;
  for (let tried = 0; tried < tries && wishes.length > 0; tried++) {
    const wish = at(wishes.splice(random(wishes.length), 1), 0);
    const gain = gainOf([wish], wish.to);
    const surplus = gain > highest ? gain + gainOf([wish], wish.from) : 0;
    if (surplus > highest) {
      best = wish;
      highest = surplus;
    }
  }
  return best;
}

/** Finds a trade with one of `others`, with a payment that splits its gain evenly. */
export function findTrade(
  view: View,
  seat: Seat,
  others: readonly Seat[],
  random: (count: number) => number,
): Transfer[] | undefined {
  const gainOf = appraiser(view);
  const wish = bestWish(wishesOf(view, seat, others), MAX_WISHES, gainOf, random);
  if (wish === undefined) return undefined;
  const other = wish.from;
  const returned = bestWish(wishesOf(view, other, [seat]), MAX_RETURNS, gainOf, random);
  const priced = (things: Transfer[]): Transfer[] | undefined => {
    const [mine, theirs] = [gainOf(things, seat), gainOf(things, other)];
    const even = Math.floor((mine - theirs) / (2 * CASH_STEP) + 0.5) * CASH_STEP;
    const price = Math.max(-MOST_ASKED, Math.min(even, at(view.players, seat).cash ?? 0));
    if (mine - price < LEAST_GAIN || theirs + price < LEAST_GAIN) return undefined;
    if (price > 0) things.push({ from: seat, to: other, kind: "cash", amount: price });
    if (price < 0) things.push({ from: other, to: seat, kind: "cash", amount: -price });
    return things;
  };
  return (returned === undefined ? undefined : priced([wish, returned])) ?? priced([wish]);
}
