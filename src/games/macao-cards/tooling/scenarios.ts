// The scenario files' moves and summary. docs/scenarios.md describes them.
import { z } from "zod";
import { oneShapeOf } from "../../../input/schema";
import type { ScenarioKit } from "../../../tools/kit";
import { RANKS } from "../rules/cards";
import { playableCards, topOf } from "../rules/check";
import { macaoCards, positions, view } from "../rules/game";
import { CHOICES } from "../rules/stored";
import type { Move, State } from "../rules/types";
import type { MacaoCardsTable } from "../scene/types";
import { card, position, rankAmong } from "./position";

const flag = z.boolean().default(false);

const move = oneShapeOf<Move>("move", {
  play: { card, choice: rankAmong(CHOICES).optional(), announced: rankAmong(RANKS).optional(), call: flag },
  draw: { untilMatch: flag },
  pass: {},
  accept: {},
  call: {},
  catch: {},
});

function summary(state: State): Record<string, unknown> {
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

export const scenarios: ScenarioKit<MacaoCardsTable, State> = {
  positions: { ...positions },
  position,
  move,
  summary,
};
