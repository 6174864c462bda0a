// What `balance` reads from a finished game.
import type { Balance } from "tablewright/tooling";
import { CARDS } from "../rules/components";
import { totalOf } from "../rules/scoring";
import type { MacaoTable } from "../ui/types";

export const balance: Balance<MacaoTable> = {
  cards: CARDS.map(({ id, name }) => ({ id, name })),
  startingOrder: ({ wallOrder }) => wallOrder,
  offered: ({ row }) => row,
  taken: (move) => (move.move === "takeCard" ? move.card : undefined),
  activated: (move) => (move.move === "activate" ? move.card : undefined),
  scores: ({ players }) => players.map(totalOf),
};
