// Taking cards from the stock.
import type * as tablewright from "tablewright";
import { at, type Seat } from "tablewright";
import type { Messages } from "../messages";
import { type Card, powerOf, sorted } from "./cards";
import { MAX_RESHUFFLES, type State } from "./state";

/** A move that is being made. */
export type Doing = tablewright.Play<State, Messages>;

/** Turns up the first plain card to start the pile. Action cards above it go under the stock. */
export function turnStartingCard(state: State): void {
  const { stock, options } = state;
  let index = stock.length - 1;
  while (powerOf(at(stock, index), options) !== "plain") index -= 1;
  state.pile = [at(stock, index)];
  state.stock = stock.slice(index + 1).concat(stock.slice(0, index));
}

function reshuffle({ state, chance, log }: Doing): void {
  if (state.reshuffles === MAX_RESHUFFLES) {
    state.phase = "over";
    return;
  }
  const top = at(state.pile, state.pile.length - 1);
  state.stock = state.pile;
  state.stock.pop();
  state.pile = [top];
  chance.shuffle(state.stock);
  state.reshuffles += 1;
  log(state.reshuffles < MAX_RESHUFFLES ? "reshuffled" : "lastReshuffle");
}

/** Draws until `isEnough` says so, nothing can be drawn, or the game is blocked, and returns the drawn cards. */
export function drawUntil(
  doing: Doing,
  seat: Seat,
  isEnough: (card: Card, count: number) => boolean,
): Card[] {
  const { state } = doing;
  const cards: Card[] = [];
  if (state.exposed === seat) state.exposed = undefined;
  for (let count = 1; ; count++) {
    if (state.stock.length === 0 && state.pile.length > 1) reshuffle(doing);
    const card = state.stock.pop();
    if (card === undefined) break;
    cards[count - 1] = card;
    if (isEnough(card, count)) break;
  }
  state.hands[seat] = sorted(at(state.hands, seat).concat(cards));
  return cards;
}

/** Returns how many cards were drawn, which can be fewer than `due`. */
export function drawCards(doing: Doing, seat: Seat, due: number): number {
  return drawUntil(doing, seat, (_card, count) => count === due).length;
}
