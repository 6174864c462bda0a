// What a click or a drop does, given the player's own cards. Only that player sees the reply.
import { at, attempt, contains, type Point, refusalText, type Seat } from "tablewright";
import { cardAnswer, noneFits } from "../messages/prompts";
import { CALL, CATCH } from "../rules";
import { canDraw, checkCard, drawIn, handOf, playableCards, playOf, threatIn } from "../rules/playable";
import type { Play, View } from "../rules/state";
import { askingFor } from "./asking";
import { MIDDLE, STOCK } from "./layout";
import type { GestureResult, Intent, PublicView, SeatView, Target } from "./types";

export function playIntent({ seat }: SeatView, play: Play, inPanel: boolean, isLast = false): Intent {
  return { kind: "seatClick", seat, target: { kind: "card", play, inPanel, isLast } };
}

/** The call is read from the current draft, because the player may have pressed Macao! while a dialog was open. */
function playing(seatView: SeatView, begun: Play, inPanel: boolean, isLast = false): GestureResult {
  const play = { ...begun, call: seatView.draft?.call === true };
  const { view, seat } = seatView;
  const { card, call, announced, as } = play;
  const refused = refusalText(seatView, checkCard(view, seat, card));
  const asking = refused === undefined && !isLast ? askingFor(seatView.text, view, play) : undefined;
  if (asking === undefined) return refused ?? attempt(seatView, play);
  if (inPanel) return { kind: "step", seat, draft: { card, call, announced, as } };
  const answers = asking.answers.map((answer) => ({
    label: answer.label,
    intent: playIntent(seatView, answer.play, false, answer.isLast),
  }));
  return { question: asking.question, answers };
}

/** Offers the cards in a dialog, for a player who has no panel or whose hand is too full to pick from. */
function picking(seatView: SeatView): GestureResult {
  const { view, seat } = seatView;
  const cards = playableCards(view);
  const refusal = checkCard(view, seat, cards[0] ?? at(handOf(view, seat), 0));
  if (refusal?.key === "notPlayable") return noneFits(seatView.text, view);
  const answers = cards.map((card) => ({
    label: cardAnswer(seatView.text, card, view.options),
    intent: playIntent(seatView, playOf(card), false),
  }));
  return refusalText(seatView, refusal) ?? { question: seatView.text.ask.whichCard, answers };
}

function mayCallAhead({ phase, current, counts }: View, seat: Seat): boolean {
  return phase !== "over" && seat === current && counts[seat] === 2;
}

export function isCallDue(view: View, seat: Seat): boolean {
  return seat === view.exposed || mayCallAhead(view, seat);
}

/** Tells whether a player who plays no card must pass instead of drawing. */
export function mustPass(view: View): boolean {
  return view.inSet === 0 && threatIn(view) === undefined && (view.phase === "drawn" || !canDraw(view));
}

/** Anyone may press Macao!, because both the player who has just played and the next one may need it. */
export function macaoIntent(about: Seat): Intent {
  return { kind: "publicClick", target: { kind: "macao" }, about, prefers: CALL };
}

function calling(seatView: SeatView): GestureResult {
  const { view, seat, draft } = seatView;
  if (!mayCallAhead(view, seat)) return attempt(seatView, CALL);
  const next = { card: draft?.card, announced: draft?.announced, as: draft?.as, call: draft?.call !== true };
  return {
    kind: "step",
    seat,
    draft: next.call || next.card !== undefined ? next : undefined,
    aside: true,
    note: next.call ? seatView.text.notes.willCall : seatView.text.notes.callTakenBack,
  };
}

export function clickResult(seatView: SeatView, target: Target): GestureResult {
  if (seatView.view.phase === "over") return attempt(seatView, CALL);
  switch (target.kind) {
    case "card":
      return playing(seatView, target.play, target.inPanel, target.isLast);
    case "move":
      return attempt(seatView, target.move);
    case "catch":
      return seatView.view.exposed === target.exposed
        ? attempt(seatView, CATCH)
        : seatView.text.notes.tooLate;
    case "hand":
      return picking(seatView);
    case "draw":
      return attempt(seatView, drawIn(seatView.view));
    case "macao":
      return calling(seatView);
  }
}

/** The whole middle of the table counts as the pile, because a quick drop is imprecise. */
export function playCard(seatView: SeatView, index: number, point: Point): GestureResult {
  const card = at(handOf(seatView.view, seatView.seat), index);
  return contains(MIDDLE, point) ? playing(seatView, playOf(card), false) : seatView.text.notes.onPile;
}

export function dropResult(
  publicView: PublicView,
  key: string,
  point: Point,
  seats: readonly Seat[],
): GestureResult {
  const { view } = publicView;
  const { refusals } = publicView.text.table;
  if (view === undefined || key !== "stock") return refusals.staysPut;
  const seat = seats.includes(view.current) ? view.current : seats[0];
  if (seat === undefined) return refusals.joinFirst;
  return contains(STOCK, point)
    ? publicView.text.notes.offStock
    : { kind: "seatClick", seat, target: { kind: "draw" } };
}
