// What a click does for the player who makes it, and how Undo and absent players are handled.
import { at, attempt, encode, refusalText, type Seat, whyNot } from "tablewright";
import { money } from "../messages/money";
import { chinatown, type Move } from "../rules";
import { keepCount } from "../rules/keep-moves";
import { MAX_TRANSFERS, offerWith } from "../rules/offers";
import { canBuild } from "../rules/round";
import { type State, Transfers } from "../rules/state";
import { answerOffer } from "./answering";
import { done, whatToBuild, whatToTakeBack, whyNotBuild } from "./building";
import { lacksReceiver, NO_OFFER, offerIn, withCash, withLot, withReceiver, withTile } from "./composing";
import { keep, toggle } from "./keeping";
import type { Draft, GestureResult, OfferDraft, SeatView, Target } from "./types";

type Pointed = Extract<Target, { kind: "lot" | "tile" | "note" | "name" }>;

function naming(seatView: SeatView, draft: OfferDraft, to: Seat): OfferDraft | string {
  const { name } = at(seatView.seats, to);
  const last = draft.transfers[draft.transfers.length - 1];
  if (last === undefined && to === seatView.seat) return seatView.text.trade.pickFirst;
  if (lacksReceiver(draft) ? to === seatView.seat : last?.from === to)
    return seatView.text.trade.ownThing({ name });
  return last?.to === to ? seatView.text.trade.alreadyGoes({ name }) : withReceiver(draft, seatView.seat, to);
}

function composed(seatView: SeatView, target: Pointed): OfferDraft | string {
  const { seat, view } = seatView;
  const draft = offerIn(seatView.draft) ?? NO_OFFER;
  if (target.kind === "lot") {
    const owner = view.board.owners[target.lot];
    return owner === undefined
      ? seatView.text.trade.unowned(target)
      : withLot(draft, seat, owner, target.lot);
  }
  const tiles = view.players[target.owner]?.tiles;
  if (tiles === undefined) return seatView.text.table.refusals.stale;
  if (target.kind === "name") return naming(seatView, draft, target.owner);
  if (target.kind === "note") return withCash(draft, seat, target.owner, target.amount);
  return withTile(draft, seat, target.owner, target.business, tiles[target.business]);
}

function trading(seatView: SeatView, target: Pointed): GestureResult {
  const draft = composed(seatView, target);
  if (typeof draft === "string") return draft;
  return draft.transfers.length > MAX_TRANSFERS
    ? refusalText(seatView, { key: "offerTooLong", limit: MAX_TRANSFERS })
    : { kind: "step", seat: seatView.seat, draft };
}

/** Trading may end with this click, and an unsent offer with it, so its player is asked first. */
function ready(seatView: SeatView): GestureResult {
  const { seat, draft, text } = seatView;
  const move: Move = { move: "ready", ready: true };
  const hasUnsent = (offerIn(draft)?.transfers.length ?? 0) > 0 && whyNot(seatView, move) === undefined;
  if (!hasUnsent) return attempt(seatView, move);
  const answers = [{ label: text.trade.buttons.ready.label, intent: { kind: "move", seat, move } as const }];
  return { question: text.trade.unsent, answers };
}

export function clickResult(seatView: SeatView, target: Target): GestureResult {
  const { phase, players } = seatView.view;
  const notNow = (): string => refusalText(seatView, { key: "wrongPhase", phase });
  switch (target.kind) {
    case "cash":
      return seatView.text.yourCash({ amount: money(seatView.text, at(players, seatView.seat).cash ?? 0) });
    case "keep":
      return phase === "keep" ? keep(seatView) : notNow();
    case "offer":
      return answerOffer(seatView, target);
    case "ready":
      return ready(seatView);
    case "takeBack":
      return whatToTakeBack(seatView);
    case "done":
      return done(seatView);
    case "build":
      return phase === "build" ? whatToBuild(seatView, target.lot) : notNow();
    default:
      if (phase === "keep" && target.kind === "lot") return toggle(seatView, target.lot);
      if (phase === "build" && target.kind === "lot") return whyNotBuild(seatView, target.lot);
      return phase === "trade" ? trading(seatView, target) : notNow();
  }
}

/** Answering an offer keeps the player's own draft, and a picked tile stays picked while they have more. */
export function draftAfter(draft: Draft, move: Move, state: State): Draft | undefined {
  if (draft.kind === "offer") return move.move === "propose" ? undefined : draft;
  const { players, builder } = state;
  const hasMore = draft.kind === "build" && at(players, builder).tiles[draft.business] > 0;
  return hasMore && canBuild(state, builder) ? draft : undefined;
}

/** The next offer reuses the number of an undone one, so a counter-offer must forget that number. */
export function draftAfterUndo(draft: Draft, { nextOffer }: State): Draft {
  return draft.kind === "offer" && (draft.replaces ?? 0) >= nextOffer
    ? { kind: "offer", transfers: draft.transfers, replaces: undefined, partner: draft.partner }
    : draft;
}

/** Decides what Undo does while everyone acts at once. It never makes anyone ready, since that could end trading. */
export function retract(seatView: SeatView, move: Move): GestureResult | undefined {
  const { seat, view } = seatView;
  if (view.phase === "keep" && move.move === "keep") return seatView.text.keep.noRetraction;
  if (view.phase !== "trade") return undefined;
  if (move.move === "accept" && offerWith(view, move.offer) !== undefined)
    return seatView.text.trade.offerStands(move);
  if (move.move === "ready" && at(view.players, seat).ready)
    return { kind: "move", seat, move: { move: "ready", ready: false } };

  const own = view.offers.filter(({ proposer }) => proposer === seat);
  const last = own[own.length - 1];
  const withdrawal: GestureResult | undefined =
    last === undefined ? undefined : { kind: "move", seat, move: { move: "cancel", offer: last.id } };
  if (move.move === "ready") return withdrawal ?? seatView.text.trade.nothingToUndo;
  const isOpen =
    move.move === "propose" && encode(Transfers, last?.transfers ?? []) === encode(Transfers, move.transfers);
  return isOpen ? withdrawal : undefined;
}

/** R17. The move made for an absent player never accepts an offer. */
export function absentMove(state: State, seat: Seat): Move | undefined {
  const { dealt, kept } = at(state.players, seat);
  if (state.phase === "keep")
    return kept === undefined ? { move: "keep", lots: dealt.slice(0, keepCount(state, dealt)) } : undefined;
  const move: Move = state.phase === "trade" ? { move: "ready", ready: true } : { move: "done" };
  return chinatown.check(state, seat, move) === undefined ? move : undefined;
}
