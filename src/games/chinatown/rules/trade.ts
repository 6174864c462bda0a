// The moves of the trade phase.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { boardAfter, cashDue, notHeld, offerWith, partiesTo, termsOf, tilesAfter } from "./offers";
import type { Event, Move, Offer, State } from "./types";

function close(state: State, id: number): void {
  state.offers = state.offers.filter((offer) => offer.id !== id);
}

export function propose(
  state: State,
  seat: Seat,
  { transfers, replaces }: Extract<Move, { move: "propose" }>,
  events: Event[],
): void {
  if (replaces !== undefined) {
    close(state, replaces);
    events.push({ key: "cancelled", seat, offer: replaces, how: "countered" });
  }
  const id = state.nextOffer;
  state.nextOffer += 1;
  state.offers = state.offers.concat([{ id, proposer: seat, transfers, accepted: [seat] }]);
  events.push({ key: "proposed", seat, offer: id, transfers });

  const { approached } = at(state.players, seat);
  const all = termsOf(state.board, transfers);
  for (const party of partiesTo(transfers)) {
    const terms = all[party];
    if (party !== seat && terms !== undefined) {
      if (!approached.includes(party)) approached.push(party);
      events.push({ key: "offered", audience: [party], seat, offer: id, terms });
    }
  }
}

export function cancel(state: State, seat: Seat, id: number, events: Event[]): void {
  const how = offerWith(state, id)?.proposer === seat ? "withdrawn" : "declined";
  close(state, id);
  events.push({ key: "cancelled", seat, offer: id, how });
}

/** An open offer after a trade: gone if its things are, and without the acceptances that cannot be paid. */
function review(state: State, offer: Offer, events: Event[]): Offer | undefined {
  const { id, transfers } = offer;
  if (notHeld(state, transfers) !== undefined) {
    events.push({ key: "voided", offer: id });
    return undefined;
  }
  const accepted: Seat[] = [];
  for (const seat of offer.accepted) {
    if (cashDue(transfers, seat) <= at(state.players, seat).cash) accepted.push(seat);
    else events.push({ key: "unaccepted", seat, offer: id });
  }
  return accepted.length === offer.accepted.length ? offer : { ...offer, accepted };
}

function trade(state: State, seat: Seat, { id, transfers }: Offer, events: Event[]): void {
  events.push({ key: "traded", seat, offer: id, transfers });
  state.board = boardAfter(state.board, transfers);
  for (const party of partiesTo(transfers)) {
    const player = at(state.players, party);
    const due = cashDue(transfers, party);
    player.tiles = tilesAfter(player.tiles, transfers, party);
    player.cash -= due;
    if (due !== 0) events.push({ key: "cash", audience: [party], cash: player.cash });
  }
  for (const player of state.players) player.ready = false;

  const open: Offer[] = [];
  for (const offer of state.offers) {
    const reviewed = offer.id === id ? undefined : review(state, offer, events);
    if (reviewed !== undefined) open.push(reviewed);
  }
  state.offers = open;
}

/** Whether one more acceptance makes the trade. */
export function lacksOne({ accepted, transfers }: Offer): boolean {
  return accepted.length + 1 === partiesTo(transfers).length;
}

export function accept(state: State, seat: Seat, id: number, events: Event[]): void {
  const offer = offerWith(state, id);
  if (offer !== undefined && lacksOne(offer)) {
    trade(state, seat, offer, events);
    return;
  }
  state.offers = state.offers.map((each) =>
    each === offer ? { ...each, accepted: each.accepted.concat([seat]) } : each,
  );
  events.push({ key: "accepted", seat, offer: id });
}
