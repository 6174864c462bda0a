// Putting an offer together by clicks. Others' things come to the player, and the player's go to their partner.
import type { Seat } from "tablewright";
import type { Business } from "../rules/data";
import type { Lot } from "../rules/map";
import { MAX_PAYMENT, partiesTo } from "../rules/offers";
import type { Transfer } from "../rules/packed";
import type { Offer, Town } from "../rules/state";
import { notHeld } from "../rules/trade";
import type { Draft, OfferDraft } from "./types";

export const NO_OFFER: OfferDraft = { kind: "offer", transfers: [], replaces: undefined, partner: undefined };

export function offerIn(draft: Draft | undefined): OfferDraft | undefined {
  return draft?.kind === "offer" ? draft : undefined;
}

export function lacksReceiver({ transfers }: OfferDraft): boolean {
  return transfers.some(({ from, to }) => from === to);
}

function withPartner(draft: OfferDraft, partner: Seat): OfferDraft {
  const transfers = draft.transfers.map((each) => (each.from === each.to ? { ...each, to: partner } : each));
  return { ...draft, transfers, partner };
}

/** Returns the draft after a click on something of this giver's, and the seat that would receive it. */
function turnTo(draft: OfferDraft, seat: Seat, giver: Seat): [OfferDraft, Seat] {
  return giver === seat ? [draft, draft.partner ?? seat] : [withPartner(draft, giver), seat];
}

/** Removes `old` and appends `next`. Either may be undefined. */
function swapped(draft: OfferDraft, old: Transfer | undefined, next: Transfer | undefined): OfferDraft {
  const transfers = draft.transfers.filter((each) => each !== old);
  if (next !== undefined) transfers.push(next);
  return { ...draft, transfers };
}

/**
 * Finds the transfer that a repeated click adds to. A rival's thing that was just sent on to a third player
 * takes further clicks. The player's own things always go to `to`, who is their partner of the moment.
 */
function earlier(
  { transfers }: OfferDraft,
  seat: Seat,
  to: Seat,
  isAlike: (transfer: Transfer) => boolean,
): Transfer | undefined {
  const last = transfers[transfers.length - 1];
  return last !== undefined && last.from !== seat && isAlike(last)
    ? last
    : transfers.find((each) => each.to === to && isAlike(each));
}

export function withLot(before: OfferDraft, seat: Seat, from: Seat, lot: Lot): OfferDraft {
  const listed = before.transfers.find((each) => each.kind === "lot" && each.lot === lot);
  if (listed !== undefined) return swapped(before, listed, undefined);
  const [draft, to] = turnTo(before, seat, from);
  return swapped(draft, undefined, { from, to, kind: "lot", lot });
}

/** Adds one more tile. If all the giver's tiles of this kind are already listed, it removes them instead. */
export function withTile(
  before: OfferDraft,
  seat: Seat,
  from: Seat,
  business: Business,
  held: number,
): OfferDraft {
  const [draft, to] = turnTo(before, seat, from);
  const isAlike = (each: Transfer): boolean =>
    each.kind === "tile" && each.from === from && each.business === business;
  let listed = 0;
  for (const each of draft.transfers) if (each.kind === "tile" && isAlike(each)) listed += each.count;
  if (listed >= held) return { ...draft, transfers: draft.transfers.filter((each) => !isAlike(each)) };
  const old = earlier(draft, seat, to, isAlike);
  const count = (old?.kind === "tile" ? old.count : 0) + 1;
  return swapped(draft, old, { from, to: old?.to ?? to, kind: "tile", business, count });
}

function payment(from: Seat, to: Seat, amount: number): Transfer | undefined {
  if (amount < 0) return payment(to, from, -amount);
  return amount === 0 ? undefined : { from, to, kind: "cash", amount: Math.min(MAX_PAYMENT, amount) };
}

/** Payments in opposite directions cancel out, so a click on the other side's banknote lowers a price. */
export function withCash(before: OfferDraft, seat: Seat, from: Seat, amount: number): OfferDraft {
  const [draft, to] = turnTo(before, seat, from);
  const old =
    earlier(draft, seat, to, (each) => each.kind === "cash" && each.from === from) ??
    draft.transfers.find((each) => each.kind === "cash" && each.from === to && each.to === from);
  if (old?.kind !== "cash") return swapped(draft, undefined, payment(from, to, amount));
  return swapped(draft, old, payment(old.from, old.to, old.amount + (old.from === from ? amount : -amount)));
}

/** Sends the things that lack a receiver to `to`, or else the last thing. `to` must not be their giver. */
export function withReceiver(draft: OfferDraft, seat: Seat, to: Seat): OfferDraft {
  const last = draft.transfers[draft.transfers.length - 1];
  const redirected =
    last === undefined || lacksReceiver(draft) ? draft : swapped(draft, last, { ...last, to });
  return to === seat ? redirected : withPartner(redirected, to);
}

/** Drops the things that their givers no longer hold, or returns undefined if there are none to drop. */
export function withoutGone(draft: OfferDraft, town: Town): OfferDraft | undefined {
  if (notHeld(town, draft.transfers) === undefined) return undefined;
  const transfers: Transfer[] = [];
  for (const transfer of draft.transfers)
    if (notHeld(town, transfers.concat([transfer])) === undefined) transfers.push(transfer);
  return { ...draft, transfers };
}

export function counterTo({ id, proposer, transfers }: Offer, seat: Seat): OfferDraft {
  const partner = proposer === seat ? partiesTo(transfers).find((party) => party !== seat) : proposer;
  return { kind: "offer", transfers, replaces: id, partner };
}
