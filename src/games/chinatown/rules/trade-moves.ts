// The moves of the trade phase.

import { at, flag, optional, type Seat, whole, withDefault, without } from "tablewright";
import { cashDue, isParty, offerWith, partiesTo, type Terms, termsOf, withShops } from "./offers";
import type { Transfer } from "./packed";
import { inPhase, isLast, move, type Play, type Verdict } from "./play";
import { beginBuilding, undoOfNextBuilder } from "./round";
import { sampleOffers } from "./sample-offers";
import { MAX_OFFERS, type Offer, Transfers, type View } from "./state";
import { checkTransfers, lacksOne, trade } from "./trade";

const OFFER = ["offer", whole] as const;

function cannotPay({ players }: View, seat: Seat, transfers: readonly Transfer[]): Verdict {
  const needed = cashDue(transfers, seat);
  const { cash = 0 } = at(players, seat);
  return needed > cash ? { key: "cannotPay", needed, cash } : undefined;
}

function needsOwnOffer(view: View, seat: Seat, id: number): Verdict {
  const offer = offerWith(view, id);
  if (offer === undefined) return { key: "offerGone", offer: id };
  return isParty(offer.transfers, seat) ? undefined : { key: "notParty" };
}

function offerEachId({ offers }: View, offer: (values: { offer: number }) => void): void {
  for (const { id } of offers) offer({ offer: id });
}

function close({ state, seat, log }: Play, id: number, how: "withdrawn" | "declined" | "countered"): void {
  state.offers = state.offers.filter((offer) => offer.id !== id);
  log("cancelled", { player: seat, offer: id, how });
}

/** Tells one party, in private, what a new offer means for them. */
function tellTerms({ seat, log }: Play, offer: number, player: Seat, { gives, gets, income }: Terms): void {
  const audience = [player];
  const key = gives.length === 0 ? "offeredGift" : gets.length === 0 ? "askedGift" : "offered";
  log(key, { offer, other: seat, player, gives, gets, audience });
  log(income === 0 ? "incomeStays" : "incomeChanges", { change: income, audience, sameLine: true });
}

export const TRADE_MOVES = [
  move("ready", [["ready", withDefault(flag, true)]], {
    name: ({ ready }) => ({ key: ready ? "ready" : "notReady" }),
    when: inPhase("trade"),
    check: ({ players }, { ready }, seat) =>
      at(players, seat).ready === ready ? { key: ready ? "alreadyReady" : "notReady" } : undefined,
    undo: (state, { ready }, seat) =>
      ready && isLast(state, seat, (player) => player.ready) ? undoOfNextBuilder(state, 0) : "undoable",
    apply: (play, { ready }) => {
      const { state, seat, log } = play;
      at(state.players, seat).ready = ready;
      if (state.players.every((player) => player.ready)) beginBuilding(play);
      else log(ready ? "ready" : "notReady", { player: seat, audience: [seat] });
    },
  }),

  move("accept", [OFFER], {
    when: inPhase("trade"),
    check: (view, { offer: id }, seat) => {
      const offer = offerWith(view, id);
      if (offer === undefined || !isParty(offer.transfers, seat)) return needsOwnOffer(view, seat, id);
      return offer.accepted.includes(seat)
        ? { key: "alreadyAccepted" }
        : cannotPay(view, seat, offer.transfers);
    },
    choices: offerEachId,
    undo: (state, { offer: id }) => {
      const offer = offerWith(state, id);
      return offer !== undefined && lacksOne(offer) ? "final" : "undoable";
    },
    apply: (play, { offer: id }) => {
      const { state, seat, log } = play;
      const offer = offerWith(state, id) as Offer;
      if (lacksOne(offer)) {
        trade(play, offer);
        return;
      }
      state.offers = state.offers.map((each) =>
        each === offer ? { ...each, accepted: each.accepted.concat([seat]) } : each,
      );
      log("accepted", { player: seat, offer: id });
    },
  }),

  move("cancel", [OFFER], {
    when: inPhase("trade"),
    check: (view, { offer }, seat) => needsOwnOffer(view, seat, offer),
    choices: offerEachId,
    undo: "undoable",
    apply: (play, { offer }) =>
      close(play, offer, offerWith(play.state, offer)?.proposer === play.seat ? "withdrawn" : "declined"),
  }),

  // A counter-offer names the offer that it replaces.
  move(
    "propose",
    [
      ["transfers", Transfers],
      ["replaces", optional(whole)],
    ],
    {
      when: inPhase("trade"),
      check: (view, { transfers, replaces }, seat) => {
        const isFull = replaces === undefined && view.offers.length >= MAX_OFFERS;
        return (
          (replaces === undefined ? undefined : needsOwnOffer(view, seat, replaces)) ??
          checkTransfers(view, seat, transfers) ??
          (isFull ? { key: "tooManyOffers", limit: MAX_OFFERS } : cannotPay(view, seat, transfers))
        );
      },
      choices: (view, offer, seat) => sampleOffers(view, seat).forEach((transfers) => offer({ transfers })),
      undo: "undoable",
      apply: (play, { transfers, replaces }) => {
        const { state, seat, log } = play;
        if (replaces !== undefined) close(play, replaces, "countered");
        const id = state.nextOffer;
        state.nextOffer += 1;
        state.offers = state.offers.concat([{ id, proposer: seat, transfers, accepted: [seat] }]);
        const deal = withShops(state.board, transfers);
        log("proposed", { player: seat, offer: id, deal });
        const { approached } = at(state.players, seat);
        const terms = termsOf(state.board, deal);
        for (const party of without(partiesTo(transfers), seat)) {
          if (!approached.includes(party)) approached.push(party);
          tellTerms(play, id, party, terms[party] as Terms);
        }
      },
    },
  ),
];
