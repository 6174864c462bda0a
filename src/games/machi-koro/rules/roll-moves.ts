// The moves that roll the dice and settle the roll.

import { between, type Finality, range, sum } from "tablewright";
import { CARD } from "./cards";
import { copies, hasBuilt } from "./city";
import { resolveTotal } from "./income";
import { HARBOR_BONUS, HARBOR_FROM } from "./landmarks";
import { inPhase, move, needs, type Play } from "./play";
import type { State } from "./state";
import { carryOn } from "./turn";

function roll({ state: { turn }, seat, chance, log }: Play, dice: number): void {
  turn.dice = range(dice).map(() => chance.die());
  turn.total = sum(turn.dice);
  turn.phase = "accept";
  log(turn.rerolled ? "rerolled" : "rolled", { player: seat, faces: turn.dice });
}

function settle(play: Play, bonus: number): void {
  const { state, seat, log, events } = play;
  const { turn } = state;
  turn.total += bonus;
  log("accepted", { total: turn.total });
  if (bonus > 0) log("raised", { player: seat, bonus, total: turn.total });
  const loggedBefore = events.length;
  resolveTotal(play);
  const hasActed = events.length > loggedBefore || turn.pending.length > 0 || turn.lateCornFields > 0;
  if (!hasActed) log("noCardActs", { player: seat, total: turn.total, sameLine: true });
  carryOn(play);
}

/** Settling a roll can be undone, unless a Tuna Boat then rolls its own dice. */
function undoOfSettling({ cities, turn }: State, bonus: number): Finality {
  const rollsForTuna =
    turn.total + bonus >= CARD["tuna-boat"].lowest &&
    cities.some((city) => copies(city, "tuna-boat", false) > 0 && hasBuilt(city, "harbor"));
  return rollsForTuna ? "random" : "undoable";
}

export const ROLL_MOVES = [
  move("roll", [["dice", between(1, 2)]], {
    when: inPhase("roll"),
    check: (view, { dice }) => (dice === 2 ? needs(view, "train-station") : undefined),
    undo: "random",
    apply: (play, { dice }) => roll(play, dice),
  }),

  move("accept", [], {
    when: inPhase("accept"),
    undo: (state) => undoOfSettling(state, 0),
    apply: (play) => settle(play, 0),
  }),

  move("plus-two", [], {
    name: () => ({ key: "plusTwo", bonus: HARBOR_BONUS }),
    when: inPhase("accept"),
    check: (view) =>
      needs(view, "harbor") ??
      (view.turn.total < HARBOR_FROM
        ? { key: "totalTooLow", bonus: HARBOR_BONUS, least: HARBOR_FROM }
        : undefined),
    undo: (state) => undoOfSettling(state, HARBOR_BONUS),
    apply: (play) => settle(play, HARBOR_BONUS),
  }),

  move("reroll", [], {
    when: inPhase("accept"),
    check: (view) =>
      needs(view, "radio-tower") ?? (view.turn.rerolled ? { key: "alreadyRerolled" } : undefined),
    undo: "random",
    apply: (play) => {
      play.state.turn.rerolled = true;
      roll(play, play.state.turn.dice.length);
    },
  }),
];
