// A short wait after some moves, in which people can react before the bots do. The rules themselves have no
// clock.

import type { TableState } from "../state/table-state";
import type { TableGame } from "../table-game";
import type { TableTypes } from "../ui/controls";

export function isPaused<T extends TableTypes>(
  { features: { reactionWindow } }: TableGame<T>,
  { match, hasPaused }: TableState<T>,
): boolean {
  return (
    reactionWindow !== undefined && match !== undefined && !hasPaused && reactionWindow.isDue(match.state)
  );
}

/** Returns why this move must wait for the reaction window to close, or undefined if it need not. */
export function tooEarly<T extends TableTypes>(
  { features, text }: TableGame<T>,
  move: T["move"],
): string | undefined {
  return features.reactionWindow?.refusal(move, text);
}
