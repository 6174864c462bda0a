// The greedy bot drafts cards that its rose can pay for, picks dice that pay for them, and makes the action
// that gains most for each cube.
import { at, best, type Bot, type Seat, spend } from "tablewright";
import { isAction, type Macao, type Move } from "../rules";
import { cardOf } from "../rules/components";
import { chosenDice, roseWith, startDice } from "../rules/dice";
import { perksOf } from "../rules/perks";
import { PUNISH_POINTS, TABLEAU_SIZE, type View } from "../rules/state";
import { hopeFor, planner, prospectOf } from "./planning";
import { spender, spendingOf } from "./spending";
import { PLAIN_TASTES, type Tastes } from "./tastes";

const MOVE_COST = 900;

function draftWorth(tastes: Tastes, view: View, seat: Seat, move: Move): number {
  const player = at(view.players, seat);
  if (move.move !== "takeCard" && move.move !== "discardCard") {
    // A card's prospect includes the marker that activating it avoids, and declining avoids that marker too.
    const overflows = player.tableau.length === TABLEAU_SIZE && perksOf(player).waived.overflow !== true;
    return PUNISH_POINTS * (overflows ? 2 : 1);
  }
  const prospect = prospectOf(hopeFor(tastes, view, seat, move.card), player.rose, Math.max(1, view.round));
  const worth = prospect - tastes.draftedCube * tastes.cube * cardOf(move.card).size;
  return move.move === "takeCard" ? worth : -worth;
}

export function judgeOf(tastes: Tastes, view: View, seat: Seat): (move: Move) => number {
  const player = at(view.players, seat);
  if (view.phase === "actions") {
    const worthOf = spender(spendingOf(tastes, view, seat));
    return (move) => (isAction(move) ? worthOf(move) : 0);
  }
  if (view.phase !== "dice" && view.phase !== "openingCubes")
    return (move) => draftWorth(tastes, view, seat, move);
  const worthOf = planner(tastes, view, seat);
  return (move) => {
    const dice =
      move.move === "chooseDice"
        ? chosenDice(view, player, move)
        : startDice("colours" in move ? move.colours : []);
    return worthOf(dice, roseWith(player.rose, dice));
  };
}

export const greedy: Bot<Macao> = (turn) => {
  const { seat, moves } = turn;
  if (moves.length === 1) return at(moves, 0);
  const judge = judgeOf(PLAIN_TASTES, turn.view(), seat);
  // A tiny random amount breaks ties, so that games differ.
  const chosen = best(moves, (move) => {
    spend(MOVE_COST);
    return judge(move) + turn.random(100) / 1000000;
  });
  return chosen ?? at(moves, 0);
};
