// The scenario files' summary. docs/scenarios.md describes them.
import { macaoCards, view } from "../rules";
import { playableCards, topOf } from "../rules/playable";
import type { State } from "../rules/state";

export function summary(state: State): Record<string, unknown> {
  const { phase, current, clockwise, hands, pile, stock, waits, reshuffles } = state;
  const moves = macaoCards.moves(state, current).map((each) => each.move);
  return {
    phase,
    current,
    clockwise,
    top: topOf(state),
    pile: pile.length,
    stock: stock.length,
    stockEnd: stock.slice(0, 2).reverse(),
    hands,
    cards: hands.map((hand) => hand.length),
    playable: moves.includes("play") ? playableCards(view(state, current)) : [],
    legal: [...new Set(moves)].sort(),
    pending: state.pending ?? null,
    waits,
    exposed: state.exposed ?? null,
    reshuffles,
    ranking: macaoCards.result(state) ?? null,
  };
}
