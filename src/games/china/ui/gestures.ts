// What a click does, given the player's own cards. Only that player sees the reply.
import { at, attempt, whyNot } from "tablewright";
import { type Colour, COLOURS, type RegionId, type SpaceId } from "../data/types";
import { NO_TILES, regionName } from "../messages/things";
import type { Move } from "../rules";
import { isLastRound, paid, paymentsFor } from "../rules/cards";
import { isEmpty, type PieceKind } from "../rules/land";
import { regionOf, REGIONS } from "../rules/map";
import { canPlaceNow } from "../rules/reach";
import type { Payment } from "../rules/state";
import type { GestureResult, Intent, SeatView, Target } from "./types";

export const DONE: Move = { move: "done" };

export function handAt({ view, seat }: SeatView): readonly Colour[] {
  return at(view.players, seat).hand ?? [];
}

/** A purchase is a move that still needs its payment. */
interface Purchase {
  region: RegionId;
  what: PieceKind;
  move: (payment: Payment) => Move;
  /** The same click goes on to make this move. */
  next?: Move;
}

/** A dragged `card` pays alone if it can, and otherwise as half of a pair. */
function paying(seatView: SeatView, { region, what, move, next }: Purchase, card?: Colour): GestureResult {
  const { seat } = seatView;
  const all = paymentsFor(handAt(seatView), regionOf(region).colour);
  const payments = card === undefined ? all : all.filter((payment) => payment[0] === card).slice(0, 1);
  const refused = whyNot(seatView, move(payments[0] ?? []));
  if (refused !== undefined) return refused;
  const intentOf = (payment: Payment): Intent =>
    next === undefined
      ? { kind: "move", seat, move: move(payment) }
      : { kind: "move", seat, first: move(payment), move: next };
  if (payments.length === 1) return intentOf(at(payments, 0));
  const answers = payments.map((payment) => ({
    label: seatView.text.ask.payment(paid(payment)),
    intent: intentOf(payment),
  }));
  return {
    question: seatView.text.ask.howToPay({ piece: what, region: regionName(seatView.text, region) }),
    answers,
  };
}

function opening(region: RegionId, next?: Move): Purchase {
  return { region, what: "house", move: (payment) => ({ move: "open", region, payment }), next };
}

function placing(what: PieceKind, target: string): Purchase {
  return {
    region: regionOf(target).id,
    what,
    move: (payment) => ({ move: "place", piece: what, target, payment }),
  };
}

export function spaceResult(
  seatView: SeatView,
  space: SpaceId,
  piece?: PieceKind,
  card?: Colour,
): GestureResult {
  const { view, draft } = seatView;
  const what = piece ?? (draft === undefined ? "house" : "fortification");
  const region = regionOf(space).id;
  const firstHouse: Move = { move: "placeHouse", space };
  if (what === "house" && view.phase === "opening") return attempt(seatView, firstHouse);
  if (what !== "house" || !isEmpty(view.land, region)) return paying(seatView, placing(what, space), card);
  // With no tile to turn up, there is nothing to see before the space is picked.
  return paying(seatView, opening(region, view.options.bonusTiles ? undefined : firstHouse), card);
}

/** An empty region takes no emissary, so a click on its seat offers to open it instead. */
export function seatResult(seatView: SeatView, region: RegionId, card?: Colour): GestureResult {
  const { view, seat, draft } = seatView;
  const sending = paying(seatView, placing("emissary", region), card);
  if (typeof sending !== "string" || draft !== undefined || !isEmpty(view.land, region)) return sending;
  const answers = paymentsFor(handAt(seatView), regionOf(region).colour)
    .map((payment) => ({
      label: seatView.text.ask.payment(paid(payment)),
      intent: { kind: "move", seat, move: opening(region).move(payment) } as const,
    }))
    .filter(({ intent }) => whyNot(seatView, intent.move) === undefined);
  const question = seatView.text.join.sentences([
    sending,
    seatView.text.ask.howToPay({ piece: "house", region: regionName(seatView.text, region) }),
  ]);
  return answers.length === 0 ? sending : { question, answers };
}

/** In the last round, a piece that is not placed now never scores, so its player is asked first. */
function stopping(seatView: SeatView, move: Move, label: string): GestureResult {
  const { view, seat, text } = seatView;
  const result = attempt(seatView, move);
  if (typeof result === "string" || !isLastRound(view)) return result;
  if (!REGIONS.some((region) => canPlaceNow(view, seat, region))) return result;
  return { question: text.ask.lastChance, answers: [{ label, intent: { kind: "move", seat, move } }] };
}

/** Taking a card ends the placing. */
function drawing(seatView: SeatView, move: Move): GestureResult {
  const { view, seat } = seatView;
  if (view.phase !== "second") return attempt(seatView, move);
  const afterDone: SeatView = { ...seatView, view: { ...view, phase: "draw" } };
  return whyNot(afterDone, move) ?? { kind: "move", seat, first: DONE, move };
}

function exchanging(seatView: SeatView): GestureResult {
  const hand = handAt(seatView);
  const answers = COLOURS.filter((card) => hand.includes(card)).map((card) => {
    const intent: Intent = { kind: "move", seat: seatView.seat, move: { move: "exchange", card } };
    return { label: seatView.text.ask.card({ colour: card }), intent };
  });
  const refused = whyNot(seatView, { move: "exchange", card: hand[0] ?? "red" });
  return refused ?? { question: seatView.text.ask.whichCard, answers };
}

export function clickResult(seatView: SeatView, target: Target): GestureResult {
  const { view, seat, draft } = seatView;
  switch (target.kind) {
    case "space":
      return spaceResult(seatView, target.space, target.piece);
    case "seat":
      return seatResult(seatView, target.region);
    case "pass":
      return stopping(seatView, { move: "pass" }, seatView.text.buttons.pass.label);
    case "done":
      return stopping(seatView, DONE, seatView.text.buttons.done.label);
    case "take":
      return drawing(seatView, { move: "take", slot: target.slot });
    case "deck":
      return drawing(seatView, { move: "drawDeck" });
    case "exchange":
      return exchanging(seatView);
    case "fortify":
      return { kind: "step", seat, draft: draft === undefined ? { kind: "fortify" } : undefined };
    case "tiles":
      return seatView.text.board.yourTiles(at(view.players, seat).tiles ?? NO_TILES);
  }
}
