// Why a move is illegal. It reads a seat's own view, so the table and the bots can ask too.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { type Card, type Choice, choicesFor, FACES, matches, powerOf } from "./cards";
import type { Move, Open, Pending, Play, Refusal, View } from "./types";

export function topOf({ pile }: Open): Card {
  return at(pile, pile.length - 1);
}

export function handOf({ hands }: View, seat: Seat): readonly Card[] {
  return hands[seat] ?? [];
}

export function canDraw({ stockSize, pile }: View): boolean {
  return stockSize > 0 || pile.length > 1;
}

/** An effect that must be answered or accepted. */
export function threatIn({ pending }: Open): Pending | undefined {
  return pending?.kind === "attack" || pending?.kind === "wait" ? pending : undefined;
}

/** Whether the card may go on the pile as it lies, whoever holds it. */
export function isPlayable(open: Open, card: Card): boolean {
  const { pending, options } = open;
  const top = topOf(open);
  const power = powerOf(card, options.ruleSet);
  if (pending === undefined)
    return matches(card, top) || power === "wild" || powerOf(top, options.ruleSet) === "wild";
  switch (pending.kind) {
    case "attack":
      return power === "attack" && matches(card, top);
    case "wait":
      return power === "wait";
    case "demand":
      return power === "demand" || FACES[card].rank === pending.rank;
    case "suit":
      return power === "suit" || FACES[card].suit === pending.suit;
  }
}

/** Of the seat whose turn it is, each once. */
export function playableCards(view: View): Card[] {
  if (view.drawn !== undefined) return [view.drawn];
  const hand = handOf(view, view.current);
  return hand.filter((card, index) => card !== hand[index + 1] && isPlayable(view, card));
}

export function isMisannounced({ options }: Open, { card, announced }: Play): boolean {
  return options.announce === "manual" && announced !== FACES[card].rank;
}

/** A card that wins has no effect, and so needs no choice. */
export function choicesDue(view: View, play: Play): readonly Choice[] {
  const wins = view.counts[view.current] === 1 && !isMisannounced(view, play);
  return wins ? [] : choicesFor(play.card, view.options.ruleSet);
}

function checkTurn(view: View, seat: Seat): Refusal | undefined {
  if (view.phase === "over") return { key: "over" };
  if (seat !== view.current) return { key: "notYourTurn", current: view.current };
  return seat === view.exposed ? { key: "callFirst" } : undefined;
}

/** Why the seat cannot play this card, whatever they choose and say. */
export function checkCard(view: View, seat: Seat, card: Card): Refusal | undefined {
  const { drawn, pending } = view;
  const early = checkTurn(view, seat);
  if (early !== undefined) return early;
  if (!handOf(view, seat).includes(card)) return { key: "notHeld", card };
  if (drawn !== undefined && card !== drawn) return { key: "onlyDrawn", drawn };
  return isPlayable(view, card) ? undefined : { key: "notPlayable", card, top: topOf(view), pending };
}

function checkChoice(view: View, play: Play): Refusal | undefined {
  const choices = choicesDue(view, play);
  const isChosen = choices.length === 0 || (play.choice !== undefined && choices.includes(play.choice));
  return isChosen ? undefined : { key: "needsChoice", card: play.card };
}

function checkInstead(view: View, move: "draw" | "pass" | "accept"): Refusal | undefined {
  const threat = threatIn(view);
  if (move === "accept") return threat === undefined ? { key: "nothingToAccept" } : undefined;
  if (threat !== undefined) return { key: "mustAnswer", pending: threat };
  if (view.drawn !== undefined) return move === "pass" ? undefined : { key: "onlyDrawn", drawn: view.drawn };
  const mayDecline = view.options.ruleSet === "traditional" && canDraw(view);
  if (!mayDecline && playableCards(view).length > 0) return { key: "mustPlay" };
  if (move === "draw") return canDraw(view) ? undefined : { key: "nothingToDraw" };
  return canDraw(view) ? { key: "mustDraw" } : undefined;
}

export function checkIn(view: View, seat: Seat, move: Move): Refusal | undefined {
  const { exposed } = view;
  if (seat >= view.counts.length) return { key: "noSeat" };
  if (view.phase === "over") return { key: "over" };
  switch (move.move) {
    case "call":
      return seat === exposed ? undefined : { key: "notExposed" };
    case "catch":
      if (exposed === undefined) return { key: "nobodyExposed" };
      return seat === exposed ? { key: "catchSelf" } : undefined;
    case "play":
      return checkCard(view, seat, move.card) ?? checkChoice(view, move);
    default:
      return checkTurn(view, seat) ?? checkInstead(view, move.move);
  }
}
