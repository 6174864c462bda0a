import { at, type Bot } from "tablewright";
import type { Rules } from "./rules";

/** With 20 points in the pot, another roll loses as much as it gains on average. */
export const greedy: Bot<Rules> = (turn) => {
  const { pot, scores, goal } = turn.view();
  const wouldWin = at(scores, turn.seat) + pot >= goal;
  return pot >= 20 || wouldWin ? { move: "hold" } : { move: "roll" };
};
