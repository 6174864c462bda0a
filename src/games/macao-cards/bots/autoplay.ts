// The pace of the bots, and the moves that the table makes for a person.

import type { Seat } from "tablewright";
import { macaoCards, type Move } from "../rules";
import type { State } from "../rules/state";

/** Once the time to call is up, a bot leaves people a second to call or catch first, and holds its own turn for two. */
const BOT_FRAMES = { turn: 50, cutIn: 60, heldTurn: 120 };

export function botFrames({ exposed, current }: State, seat: Seat): number {
  if (exposed === undefined) return BOT_FRAMES.turn;
  return seat === current ? BOT_FRAMES.heldTurn : BOT_FRAMES.cutIn;
}

/** Only a draw or a pass of the basic game. Any other forced move would tell the others what the hand lacks. */
export function forced(state: State, seat: Seat): Move | undefined {
  if (state.options.ruleSet !== "basic" || state.exposed !== undefined) return undefined;
  return macaoCards.moves(state, seat).find(({ move }) => move !== "play");
}

/** Anything but a card, if there is such a move. Of the plays, the last has the call. */
export function absentMove(state: State, seat: Seat): Move | undefined {
  const moves = macaoCards.moves(state, seat).filter(({ move }) => move !== "catch");
  return moves.find(({ move }) => move !== "play") ?? moves[moves.length - 1];
}
