// There are far too many offers to list, so a few stand for them among the legal moves.

import { at, range, type Seat } from "tablewright";
import { CASH_STEP, kindsIn } from "./data";
import { estateOf } from "./groups";
import type { Asset, Transfer } from "./packed";
import type { Town } from "./state";

/** In one year, an easy or normal bot makes offers to no more players than this. */
const BOT_APPROACHES = 2;

/** Lists the players who are still trading, and to whom a bot in this seat may still make an offer. */
export function approachable({ players }: Town, seat: Seat, limit = BOT_APPROACHES): Seat[] {
  const { approached } = at(players, seat);
  if (approached.length >= limit) return [];
  return range(players.length).filter(
    (other) => other !== seat && !at(players, other).ready && !approached.includes(other),
  );
}

/** Lists a few swaps of a lot, a tile or cash, and one deal among three. They vary as the game goes on. */
export function sampleOffers(town: Town, seat: Seat): Transfer[][] {
  const { board, players, nextOffer } = town;
  const others = approachable(town, seat);
  if (others.length === 0) return [];
  const some = <T>(items: readonly T[]): T | undefined => items[nextOffer % Math.max(1, items.length)];
  const cash: Asset = { kind: "cash", amount: CASH_STEP * (1 + (nextOffer % 4)) };
  const lotOf = (owner: Seat): Asset => {
    const lot = some(estateOf(board, owner).lots);
    return lot === undefined ? cash : { kind: "lot", lot };
  };
  const tileOf = (owner: Seat): Asset => {
    const business = some(kindsIn(at(players, owner).tiles));
    return business === undefined ? cash : { kind: "tile", business, count: 1 };
  };
  const other = at(others, nextOffer % others.length);
  const third = others.find((each) => each !== other);
  const give = (asset: Asset, from: Seat, to: Seat): Transfer => ({ from, to, ...asset });
  const offers = [
    [give(lotOf(other), other, seat), give(cash, seat, other)],
    [give(lotOf(seat), seat, other), give(tileOf(other), other, seat)],
    [give(tileOf(seat), seat, other), give(cash, other, seat)],
  ];
  if (third !== undefined)
    offers.push([give(lotOf(seat), seat, other), give(tileOf(other), other, third), give(cash, third, seat)]);
  // A player with no lot or tile gives cash instead, and an offer with two payments is left out.
  return offers.filter((transfers) => transfers.filter(({ kind }) => kind === "cash").length < 2);
}
