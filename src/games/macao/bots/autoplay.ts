// The move that the host may make for a player who is away.

import { at, type Seat } from "tablewright";
import { type Colour, COLOURS } from "../data/types";
import { automatic, macao, type Move, PASS } from "../rules";
import { suggested } from "../rules/choices";
import { dieValue } from "../rules/dice";
import { perksOf } from "../rules/perks";
import { actors } from "../rules/play";
import type { State } from "../rules/state";

/** It picks the lowest dice, whose cubes arrive soonest, so it avoids a punish marker if any choice does. */
export function absentMove(state: State, seat: Seat): Move | undefined {
  if (automatic(state) !== undefined || !actors(state).includes(seat)) return undefined;
  const player = at(state.players, seat);
  if (state.phase === "actions") return suggested(state, player, PASS);
  if (state.phase === "draft" && perksOf(player).skipsDraft) return { move: "decline" };
  if (state.phase !== "dice") return macao.moves(state, seat)[0];
  const rank = (colour: Colour): number => dieValue(state, colour) * COLOURS.length + COLOURS.indexOf(colour);
  return {
    move: "chooseDice",
    colours: COLOURS.slice()
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, 2),
  };
}

/** A beginner delivers and activates whatever they can, before anything else. */
export function easyMoves(moves: readonly Move[]): Move[] {
  return moves.filter(({ move }) => move === "deliver" || move === "activate");
}
