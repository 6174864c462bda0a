// Paying with cards, and drawing them.
import { at } from "tablewright";
import { type Colour, COLOURS, DISPLAY_SIZE } from "../data/types";
import type { Play } from "./play";
import { LAST_EXHAUSTION, type Open, type Payment, type State, type View } from "./state";

/** Builds a pile with the given number of each kind, in the order of `kinds`. */
export function pileOf<Kind extends string>(kinds: readonly Kind[], counts: Record<Kind, number>): Kind[] {
  const pile: Kind[] = [];
  for (const kind of kinds) for (let left = counts[kind]; left > 0; left--) pile.push(kind);
  return pile;
}

export function sorted(cards: readonly Colour[]): Colour[] {
  const hand: Colour[] = [];
  for (const colour of COLOURS) for (const card of cards) if (card === colour) hand.push(card);
  return hand;
}

export function withoutAll(hand: readonly Colour[], cards: readonly Colour[]): Colour[] {
  const left = hand.slice();
  for (const card of cards) left.splice(left.indexOf(card), 1);
  return left;
}

/** Lists every way to pay for one piece in a region of this colour, single card first. The hand must be sorted. */
export function paymentsFor(hand: readonly Colour[], colour: Colour): Payment[] {
  const payments: Payment[] = hand.includes(colour) ? [[colour]] : [];
  // Three cards hold one pair at most, and it includes the middle card.
  const middle = hand[1];
  if (middle !== undefined && (hand[0] === middle || hand[2] === middle)) payments.push([middle, middle]);
  return payments;
}

/** The hand of the player whose turn it is, in that player's own view. */
export function handIn({ players, current }: View): readonly Colour[] {
  return at(players, current).hand ?? [];
}

/** A payment as the values of a message. */
export function paid(payment: Payment): { cards: number; colour: Colour } {
  return { cards: payment.length, colour: payment[0] ?? "red" };
}

export function discard(state: State, cards: readonly Colour[]): void {
  const player = at(state.players, state.current);
  player.hand = withoutAll(player.hand, cards);
  for (const card of cards) state.discards.push(card);
}

export function isLastRound({ exhaustions }: Open): boolean {
  return exhaustions === LAST_EXHAUSTION;
}

/** The seat that ends the last round. */
export function lastSeat({ startPlayer, players }: Open & { players: readonly object[] }): number {
  return (startPlayer + players.length - 1) % players.length;
}

/** The deck counts as exhausted when its last card is drawn, not when the next one is needed. */
export function fromDeck({ state, chance, log }: Omit<Play, "seat" | "events">): Colour {
  const card = at(state.deck, state.deck.length - 1);
  state.deck.pop();
  if (state.deck.length > 0) return card;
  state.exhaustions += 1;
  if (isLastRound(state)) {
    log("lastRound", { other: lastSeat(state) });
  } else {
    state.deck = state.discards;
    state.discards = [];
    chance.shuffle(state.deck);
    log("reshuffled");
  }
  return card;
}

export function refillDisplay(play: Omit<Play, "seat" | "events">): void {
  const { state } = play;
  for (let slot = 0; slot < DISPLAY_SIZE; slot++)
    if (state.display[slot] === undefined && !isLastRound(state)) state.display[slot] = fromDeck(play);
}
