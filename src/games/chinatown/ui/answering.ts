// What a click on an open offer does for the player who makes it.
import { attempt, refusalText, whyNot } from "tablewright";
import { deal } from "../messages/things";
import type { Move } from "../rules";
import { isParty, offerWith } from "../rules/offers";
import type { Offer } from "../rules/state";
import { counterTo, offerIn } from "./composing";
import type { GestureResult, Intent, SeatView, Target } from "./types";

function countering({ seat }: SeatView, offer: Offer): Intent {
  return { kind: "step", seat, draft: counterTo(offer, seat) };
}

/** A counter-offer takes the place of the player's own unsent offer, so they are asked first. */
function counter(seatView: SeatView, offer: Offer): GestureResult {
  const intent = countering(seatView, offer);
  if ((offerIn(seatView.draft)?.transfers.length ?? 0) === 0) return intent;
  const { replaceDraft, replace } = seatView.text.offer;
  return { question: replaceDraft({ offer: offer.id }), answers: [{ label: replace, intent }] };
}

/** Tells the whole offer, and lets a party answer it. An offer that has only a ticket is answered this way. */
function read(seatView: SeatView, offer: Offer): GestureResult {
  const { seat, text, names, view } = seatView;
  const { id, proposer, transfers } = offer;
  const whole = text.offer.whole({ offer: id, deal: deal(text, transfers, names, view.board) });
  if (!isParty(transfers, seat)) return whole;
  const { accept, change, counter: counterWords, decline, withdraw } = text.offer;
  const making = (move: Move): Intent => ({ kind: "move", seat, move });
  const acceptance: Move = { move: "accept", offer: id };
  const target: Target = { kind: "offer", offer: id, answer: "counter" };
  const answers: { label: string; intent: Intent }[] = [
    { label: (seat === proposer ? change : counterWords).label, intent: { kind: "seatClick", seat, target } },
    { label: (seat === proposer ? withdraw : decline).label, intent: making({ move: "cancel", offer: id }) },
  ];
  if (offer.accepted.includes(seat)) return { question: whole, answers };
  const question = text.join.sentences([whole, whyNot(seatView, acceptance) ?? ""]);
  return { question, answers: [{ label: accept.label, intent: making(acceptance) }].concat(answers) };
}

export function answerOffer(
  seatView: SeatView,
  { offer: id, answer }: Target & { kind: "offer" },
): GestureResult {
  if (answer === "accept" || answer === "cancel") return attempt(seatView, { move: answer, offer: id });
  const offer = offerWith(seatView.view, id);
  if (offer === undefined) return refusalText(seatView, { key: "offerGone", offer: id });
  if (answer === "read") return read(seatView, offer);
  return isParty(offer.transfers, seatView.seat)
    ? counter(seatView, offer)
    : refusalText(seatView, { key: "notParty" });
}
