// The moves that roll the dice and settle the roll.

import { between, type Finality, range, sum, without } from "tablewright";
import { fishesOn } from "./city";
import { resolveTotal } from "./income";
import { HARBOR_BONUS, HARBOR_FROM } from "./landmarks";
import { inPhase, move, needs, type Play } from "./play";
import type { State } from "./state";
import { carryOn } from "./turn";

function roll({ state: { turn }, seat, chance, log }: Play, dice: number): void {
  turn.dice = range(dice).map(() => chance.die());
  turn.total = dice === 3 ? 0 : sum(turn.dice);
  turn.phase = dice === 3 ? "drop" : "accept";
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
  return cities.some((city) => fishesOn(city, turn.total + bonus)) ? "random" : "undoable";
}

export const ROLL_MOVES = [
  move("roll", [["dice", between(1, 3)]], {
    when: inPhase("roll"),
    check: (view, { dice }) =>
      dice === 1 ? undefined : needs(view, dice === 2 ? "train-station" : "moon-tower"),
    undo: "random",
    apply: (play, { dice }) => roll(play, dice),
  }),

  move("drop", [["face", between(1, 6)]], {
    when: inPhase("drop"),
    check: ({ turn }, { face }) => (turn.dice.includes(face) ? undefined : { key: "noSuchDie", face }),
    undo: "undoable",
    apply: ({ state: { turn }, seat, log }, { face }) => {
      turn.dice = without(turn.dice, face);
      turn.total = sum(turn.dice);
      turn.phase = "accept";
      log("kept", { player: seat, face, faces: turn.dice });
    },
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
