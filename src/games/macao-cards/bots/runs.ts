// What a play leads to within its turn: one card, or the whole of the set that it begins.
import { best, spend, without } from "tablewright";
import { type Card, FACES, type Rank, type SuitCard, withoutJokers } from "../rules/cards";
import { playedAs } from "../rules/playable";
import type { Play } from "../rules/state";

const CARD_COST = 150;

export interface Run {
  first: Play;
  /** The play that ends the turn. */
  last: Play;
  shed: Card[];
  left: Card[];
}

export function ranksIn(cards: readonly SuitCard[]): number {
  const seen: Partial<Record<Rank, boolean>> = {};
  let count = 0;
  for (const card of cards) {
    const { rank } = FACES[card];
    if (seen[rank] !== true) count += 1;
    seen[rank] = true;
  }
  return count;
}

/** A set takes every card of its rank, or else one joker. It ends on the suit that the hand has most of. */
export function runOf(first: Play, hand: readonly Card[]): Run {
  const rest = without(hand, first.card);
  if (!first.more) return { first, last: first, shed: [first.card], left: rest };
  const played = playedAs(first);
  const suited = withoutJokers(rest);
  const twins = suited.filter((card) => FACES[card].rank === FACES[played].rank);
  spend(CARD_COST * hand.length * (twins.length + 1));
  const ending = best(twins, (twin) => suited.filter((card) => FACES[card].suit === FACES[twin].suit).length);
  const joker = rest.find((card) => !suited.some((other) => other === card));
  const card = ending ?? joker ?? first.card;
  const following: Card[] = ending === undefined ? [card] : twins;
  const last: Play = {
    move: "play",
    card,
    choice: undefined,
    announced: undefined,
    call: false,
    as: ending ?? played,
    more: false,
  };
  return {
    first,
    last,
    shed: [first.card].concat(following),
    left: following.reduce((held, each) => without(held, each), rest),
  };
}
