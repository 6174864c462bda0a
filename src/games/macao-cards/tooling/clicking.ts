// How a test finds the clicks that make a move.

import type { Clicking } from "tablewright/tooling";
import type { Move } from "../rules";
import { TOP } from "../ui/layout";
import type { Draft, MacaoCardsTable } from "../ui/types";

function leadsTo({ call, card, announced }: Draft, move: Move): boolean {
  if (move.move !== "play") return false;
  return (
    call === move.call &&
    (card ?? move.card) === move.card &&
    (announced ?? move.announced) === move.announced
  );
}

export const clicking: Clicking<MacaoCardsTable> = {
  playsAt: TOP,
  leadsTo,
  progress: ({ card, announced }) => Number(card !== undefined) + Number(announced !== undefined),
};
