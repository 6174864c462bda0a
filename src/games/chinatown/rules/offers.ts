// What an offer is, and what it would do. Nothing here changes the game.
import type { Seat } from "tablewright";
import type { Business, Tiles } from "./data";
import { incomeChanges } from "./groups";
import type { Lot } from "./map";
import type { Board, Transfer } from "./packed";
import type { Offer, Town } from "./state";

/** These limits keep every offer on the table, and the game within its save. */
export const MAX_TRANSFERS = 12;
export const MAX_PAYMENT = 9990;

export function offerWith({ offers }: Town, id: number | undefined): Offer | undefined {
  for (const offer of offers) if (offer.id === id) return offer;
  return undefined;
}

/** Lists the parties in the order in which the transfers name them. */
export function partiesTo(transfers: readonly Transfer[]): Seat[] {
  const parties: Seat[] = [];
  const named: Partial<Record<Seat, boolean>> = {};
  for (const { from, to } of transfers) {
    if (named[from] === undefined) parties.push(from);
    named[from] = true;
    if (named[to] === undefined) parties.push(to);
    named[to] = true;
  }
  return parties;
}

export function isParty(transfers: readonly Transfer[], seat: Seat): boolean {
  for (const transfer of transfers) if (transfer.from === seat || transfer.to === seat) return true;
  return false;
}

export function awaitsAnswer(offer: Offer, seat: Seat): boolean {
  return isParty(offer.transfers, seat) && !offer.accepted.includes(seat);
}

/** Returns what this seat pays minus what it receives. */
export function cashDue(transfers: readonly Transfer[], seat: Seat): number {
  let due = 0;
  for (const transfer of transfers) {
    if (transfer.kind === "cash") {
      if (transfer.from === seat) due += transfer.amount;
      if (transfer.to === seat) due -= transfer.amount;
    }
  }
  return due;
}

export function lotsIn(transfers: readonly Transfer[]): Lot[] {
  const lots: Lot[] = [];
  for (const transfer of transfers) if (transfer.kind === "lot") lots.push(transfer.lot);
  return lots;
}

/** Adds its shop to each lot that has one, so that the chat can name it. */
export function withShops(
  { shops }: Board,
  transfers: readonly Transfer[],
): (Transfer & { shop?: Business })[] {
  return transfers.map((each) => {
    const shop = each.kind === "lot" ? shops[each.lot] : undefined;
    return shop === undefined ? each : { ...each, shop };
  });
}

export function boardAfter(board: Board, transfers: readonly Transfer[]): Board {
  let owners: Partial<Record<Lot, Seat>> | undefined;
  for (const transfer of transfers) {
    if (transfer.kind === "lot") {
      owners ??= { ...board.owners };
      owners[transfer.lot] = transfer.to;
    }
  }
  return owners === undefined ? board : { owners, shops: board.shops };
}

export function tilesAfter(tiles: Tiles, transfers: readonly Transfer[], seat: Seat): Tiles {
  let after: Record<Business, number> | undefined;
  for (const transfer of transfers) {
    if (transfer.kind === "tile" && (transfer.from === seat || transfer.to === seat)) {
      after ??= { ...tiles };
      if (transfer.from === seat) after[transfer.business] -= transfer.count;
      if (transfer.to === seat) after[transfer.business] += transfer.count;
    }
  }
  return after ?? tiles;
}

/** What an offer means for one of its parties. */
export interface Terms {
  gives: Transfer[];
  gets: Transfer[];
  /** The change to their yearly income. */
  income: number;
}

/** Returns the terms of each party, by seat. */
export function termsOf(board: Board, transfers: readonly Transfer[]): Partial<Record<Seat, Terms>> {
  const built = lotsIn(transfers).filter((lot) => board.shops[lot] !== undefined);
  const changes = built.length === 0 ? {} : incomeChanges(board, boardAfter(board, transfers), built);
  const terms: Partial<Record<Seat, Terms>> = {};
  for (const transfer of transfers) {
    const { from, to } = transfer;
    (terms[from] ??= { gives: [], gets: [], income: changes[from] ?? 0 }).gives.push(transfer);
    (terms[to] ??= { gives: [], gets: [], income: changes[to] ?? 0 }).gets.push(transfer);
  }
  return terms;
}
