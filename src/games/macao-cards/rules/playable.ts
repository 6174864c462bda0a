// What can be played. It reads only a seat's own view, so the table and the bots can ask too.
import { at, type RefusalOf, type Seat, spend } from "tablewright";
import type { Messages } from "../messages";
import { type Card, type Choice, choicesFor, FACES, matches, powerOf } from "./cards";
import type { Open, Pending, Play, View } from "./state";

export type Verdict = RefusalOf<Messages> | undefined;

/** Trying one card takes about this many instructions. It matters because a hand can hold nearly two packs. */
const CARD_COST = 350;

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

/** Lists the cards that the current player can play, without duplicates. */
export function playableCards(view: View): Card[] {
  if (view.drawn !== undefined) return [view.drawn];
  const hand = handOf(view, view.current);
  spend(CARD_COST * hand.length);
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

export function whileInPlay({ counts, phase }: View, seat: Seat): Verdict {
  if (seat >= counts.length) return { key: "noSeat" };
  return phase === "over" ? { key: "over" } : undefined;
}

export function onTurn(view: View, seat: Seat): Verdict {
  if (view.phase === "over" || seat !== view.current)
    return whileInPlay(view, seat) ?? { key: "notYourTurn", player: view.current };
  return seat === view.exposed ? { key: "callFirst" } : undefined;
}

/** Why the seat cannot play this card, whatever they choose and say. */
export function checkCard(view: View, seat: Seat, card: Card): Verdict {
  const { drawn, pending } = view;
  const early = onTurn(view, seat);
  if (early !== undefined) return early;
  if (!handOf(view, seat).includes(card)) return { key: "notHeld", card };
  if (drawn !== undefined && card !== drawn) return { key: "onlyDrawn", card: drawn };
  return isPlayable(view, card)
    ? undefined
    : { key: "notPlayable", card, wanted: { top: topOf(view), pending } };
}

/** Gives the draw move that a click or a bot makes under these rules. */
export function drawIn({ options }: Open): { move: "draw"; untilMatch: boolean } {
  return { move: "draw", untilMatch: options.ruleSet === "basic" };
}

/** Gives the play of a card with no choice, no announced value and no call. */
export function playOf(card: Card): Play {
  return { move: "play", card, choice: undefined, announced: undefined, call: false };
}
