// The edges of the cards under the top card of a deck or a pile, so that it is as thick as it is full.
import type { TableTypes } from "./controls";
import type { Box } from "./pieces";
import type { LobbyUi } from "./ui";
import { rgb, slab } from "./widgets";

const EDGES = rgb(0xe9e0cb);
/** A block cannot change its size in place, so a stack grows and shrinks in steps of this height. */
const STEP = 0.08;
const ROUNDING = 0.001;
/** The edges stay inside a card's round corners. */
const INSET = 0.12;

/** `card` is where the top card lies. Returns the lift of that card, which the caller draws. */
export function drawStack<T extends TableTypes>(
  ui: LobbyUi<T>,
  key: string,
  card: Box,
  height: number,
  lift: number,
): number {
  const steps = Math.ceil(height / STEP - ROUNDING);
  const box = { ...card, width: card.width - INSET, depth: card.depth - INSET };
  if (steps > 0) ui.piece(slab(key, box, steps * STEP, EDGES, lift));
  return lift + steps * STEP;
}
