// Whether an offer can stand, and what a deal does.

import { at, type Seat } from "tablewright";
import { CASH_STEP } from "./data";
import {
  boardAfter,
  cashDue,
  isParty,
  lotsIn,
  MAX_PAYMENT,
  MAX_TRANSFERS,
  partiesTo,
  tilesAfter,
  withShops,
} from "./offers";
import type { Transfer } from "./packed";
import { listedTwice, type Play, type Verdict } from "./play";
import type { Offer, Town } from "./state";

/** Refuses the first lot or tile that its giver does not hold now. What they would receive does not count. */
export function notHeld({ board, players }: Town, transfers: readonly Transfer[]): Verdict {
  const given: Partial<Record<string, number>> = {};
  for (const transfer of transfers) {
    const seat = transfer.from;
    if (transfer.kind === "lot") {
      if (board.owners[transfer.lot] !== seat) return { key: "notOwner", player: seat, lot: transfer.lot };
    } else if (transfer.kind === "tile") {
      const { business } = transfer;
      const held = players[seat]?.tiles[business] ?? 0;
      const key = `${business}${seat}`;
      const count = (given[key] ?? 0) + transfer.count;
      if (count > held)
        return { key: held === 0 ? "noTile" : "tooFewTiles", player: seat, tile: business, held };
      given[key] = count;
    }
  }
  return undefined;
}

/** Checks everything about an offer except the payers' cash, which is secret. */
export function checkTransfers(town: Town, seat: Seat, transfers: readonly Transfer[]): Verdict {
  const players = town.players.length;
  if (transfers.length === 0) return { key: "emptyOffer" };
  if (transfers.length > MAX_TRANSFERS) return { key: "offerTooLong", limit: MAX_TRANSFERS };
  for (const transfer of transfers) {
    if (transfer.from >= players || transfer.to >= players) return { key: "noSeat" };
    if (transfer.from === transfer.to) return { key: "noReceiver" };
    if (transfer.kind === "tile" && transfer.count < 1) return { key: "emptyOffer" };
    if (transfer.kind === "cash") {
      const { amount } = transfer;
      if (amount <= 0 || amount > MAX_PAYMENT || amount % CASH_STEP !== 0)
        return { key: "badAmount", step: CASH_STEP, most: MAX_PAYMENT };
    }
  }
  if (!isParty(transfers, seat)) return { key: "notParty" };
  return listedTwice(lotsIn(transfers)) ?? notHeld(town, transfers);
}

/** Rechecks an offer after a trade. It is void if its things have moved, and loses unaffordable acceptances. */
function review({ state, log }: Play, offer: Offer): Offer | undefined {
  const { id, transfers } = offer;
  if (notHeld(state, transfers) !== undefined) {
    log("voided", { offer: id });
    return undefined;
  }
  const accepted: Seat[] = [];
  for (const seat of offer.accepted) {
    if (cashDue(transfers, seat) <= at(state.players, seat).cash) accepted.push(seat);
    else log("unaccepted", { player: seat, offer: id });
  }
  return accepted.length === offer.accepted.length ? offer : { ...offer, accepted };
}

export function trade(play: Play, { id, transfers }: Offer): void {
  const { state, seat, log } = play;
  log("traded", { player: seat, offer: id, deal: withShops(state.board, transfers) });
  state.board = boardAfter(state.board, transfers);
  for (const party of partiesTo(transfers)) {
    const player = at(state.players, party);
    const due = cashDue(transfers, party);
    player.tiles = tilesAfter(player.tiles, transfers, party);
    player.cash -= due;
    if (due !== 0) log("cash", { player: party, amount: player.cash, audience: [party] });
  }
  for (const player of state.players) player.ready = false;

  const open: Offer[] = [];
  for (const offer of state.offers) {
    const reviewed = offer.id === id ? undefined : review(play, offer);
    if (reviewed !== undefined) open.push(reviewed);
  }
  state.offers = open;
}

/** Whether one more acceptance makes the trade. */
export function lacksOne({ accepted, transfers }: Offer): boolean {
  return accepted.length + 1 === partiesTo(transfers).length;
}
