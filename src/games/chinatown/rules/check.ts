// Why a move is illegal. A refusal reaches the mover alone, and tells of no secret but their own.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { CASH_STEP, dealFor } from "./data";
import type { Lot } from "./map";
import {
  cashDue,
  isParty,
  lotsIn,
  MAX_PAYMENT,
  MAX_TRANSFERS,
  notHeld,
  offerLimit,
  offerWith,
} from "./offers";
import type { Move, Phase, Refusal, State, Town, Transfer } from "./types";

// prettier-ignore
export const PHASE_OF: Record<Move["move"], Phase> = {
  keep: "keep", propose: "trade", accept: "trade", cancel: "trade", ready: "trade",
  place: "build", "take-back": "build", done: "build",
};

/** A position from a scenario can have fewer cards than the table asks for. */
export function keepCount({ players, year }: Town, dealt: readonly Lot[]): number {
  return Math.min(dealt.length, dealFor(players.length, year).kept);
}

function listedTwice(lots: readonly Lot[]): Refusal | undefined {
  const seen: Partial<Record<Lot, boolean>> = {};
  for (const lot of lots) {
    if (seen[lot] === true) return { key: "listedTwice", lot };
    seen[lot] = true;
  }
  return undefined;
}

export function checkKeep(town: Town, dealt: readonly Lot[], lots: readonly Lot[]): Refusal | undefined {
  const count = keepCount(town, dealt);
  if (lots.length !== count) return { key: "keepCount", count };
  const lot = lots.find((each) => !dealt.includes(each));
  return lot === undefined ? listedTwice(lots) : { key: "notDealt", lot };
}

/** All that makes an offer sound, but for cash, which is secret. */
export function checkTransfers(town: Town, seat: Seat, transfers: readonly Transfer[]): Refusal | undefined {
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
        return { key: "badAmount", limit: MAX_PAYMENT };
    }
  }
  if (!isParty(transfers, seat)) return { key: "notParty" };
  return listedTwice(lotsIn(transfers)) ?? notHeld(town, transfers);
}

function cannotPay({ players }: State, seat: Seat, transfers: readonly Transfer[]): Refusal | undefined {
  const needed = cashDue(transfers, seat);
  const { cash } = at(players, seat);
  return needed > cash ? { key: "cannotPay", needed, cash } : undefined;
}

function checkCancel(state: State, seat: Seat, id: number): Refusal | undefined {
  const offer = offerWith(state, id);
  if (offer === undefined) return { key: "offerGone", offer: id };
  return isParty(offer.transfers, seat) ? undefined : { key: "notParty" };
}

function checkAccept(state: State, seat: Seat, id: number): Refusal | undefined {
  const offer = offerWith(state, id);
  if (offer === undefined || !isParty(offer.transfers, seat)) return checkCancel(state, seat, id);
  return offer.accepted.includes(seat) ? { key: "alreadyAccepted" } : cannotPay(state, seat, offer.transfers);
}

function checkProposal(
  state: State,
  seat: Seat,
  { transfers, replaces }: Extract<Move, { move: "propose" }>,
): Refusal | undefined {
  const limit = offerLimit(state.players.length);
  const open = state.offers.filter(({ id, proposer }) => proposer === seat && id !== replaces);
  return (
    (replaces === undefined ? undefined : checkCancel(state, seat, replaces)) ??
    checkTransfers(state, seat, transfers) ??
    (open.length >= limit ? { key: "tooManyOffers", limit } : cannotPay(state, seat, transfers))
  );
}

function checkPlace(
  { board, players }: Town,
  seat: Seat,
  { business, lot }: Extract<Move, { move: "place" }>,
): Refusal | undefined {
  if (board.owners[lot] !== seat) return { key: "notOwner", seat, lot };
  if (board.shops[lot] !== undefined) return { key: "lotTaken", lot };
  return at(players, seat).tiles[business] > 0 ? undefined : { key: "tooFewTiles", seat, business, held: 0 };
}

export function check(state: State, seat: Seat, move: Move): Refusal | undefined {
  const { phase, builder } = state;
  const player = state.players[seat];
  if (player === undefined) return { key: "noSeat" };
  if (PHASE_OF[move.move] !== phase) return { key: "wrongPhase", phase };
  if (phase === "build" && seat !== builder) return { key: "notYourTurn", builder };
  switch (move.move) {
    case "keep":
      return checkKeep(state, player.dealt, move.lots);
    case "propose":
      return checkProposal(state, seat, move);
    case "accept":
      return checkAccept(state, seat, move.offer);
    case "cancel":
      return checkCancel(state, seat, move.offer);
    case "ready":
      return player.ready === move.ready ? { key: "readyUnchanged", ready: move.ready } : undefined;
    case "place":
      return checkPlace(state, seat, move);
    case "take-back":
      return state.placed.includes(move.lot) ? undefined : { key: "notPlacedNow", lot: move.lot };
    case "done":
      return undefined;
  }
}
