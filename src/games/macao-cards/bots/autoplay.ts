// The pace of the bots, and the moves that the table makes for a person.

import type { Seat } from "tablewright";
import { macaoCards, type Move } from "../rules";
import type { State } from "../rules/state";

/** After the time to call, a bot waits one second so that people can call or catch first, or two on its own turn. */
const BOT_FRAMES = { turn: 50, cutIn: 60, heldTurn: 120 };

export function botFrames({ exposed, current }: State, seat: Seat): number {
  if (exposed === undefined) return BOT_FRAMES.turn;
  return seat === current ? BOT_FRAMES.heldTurn : BOT_FRAMES.cutIn;
}

/** Quick play only draws or passes, and only in the basic game. Any other move would reveal what the hand lacks. */
export function forced(state: State, seat: Seat): Move | undefined {
  if (state.options.ruleSet !== "basic" || state.exposed !== undefined) return undefined;
  return macaoCards.moves(state, seat).find(({ move }) => move !== "play");
}

/** The host avoids playing a card if possible. Otherwise the last play is taken, because it includes any call. */
export function absentMove(state: State, seat: Seat): Move | undefined {
  const moves = macaoCards.moves(state, seat).filter(({ move }) => move !== "catch");
  return moves.find(({ move }) => move !== "play") ?? moves[moves.length - 1];
}

/** A beginner plays a card whenever they can. */
export function easyMoves(moves: readonly Move[]): Move[] {
  return moves.filter(({ move }) => move !== "draw" && move !== "pass" && move !== "accept");
}
