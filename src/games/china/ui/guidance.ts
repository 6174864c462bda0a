// Help for a newcomer: a line on first meeting each decision, and the spot that a hint lights.
import { at, BOARD_TOP, type Box, type Lesson, type Spot } from "tablewright";
import type { Move } from "../rules";
import { isLastRound } from "../rules/cards";
import { isSpace, regionOf, spaceOf } from "../rules/map";
import { ACTIONS, DECK, DISPLAY, SEAT_SIZE, SPACE_SIZE, squareAt } from "./layout";
import type { ChinaTable, SeatView } from "./types";

export const LESSONS: readonly Lesson<ChinaTable>[] = [
  { isDue: ({ phase }) => phase === "first", text: ({ lessons }) => lessons.first },
  {
    isDue: ({ phase, options }) => phase === "opening" && options.bonusTiles,
    text: ({ lessons }) => lessons.opening,
  },
  { isDue: ({ phase }) => phase === "second", text: ({ lessons }) => lessons.second },
  { isDue: (view) => view.phase === "draw" && !isLastRound(view), text: ({ lessons }) => lessons.draw },
];

function onMap(target: string): Spot {
  const box = isSpace(target)
    ? squareAt(spaceOf(target), SPACE_SIZE)
    : squareAt(regionOf(target).seat, SEAT_SIZE);
  return { ...box, lift: BOARD_TOP };
}

function onCloth(box: Box): Spot {
  return { ...box, lift: 0 };
}

export function spotOf(_seatView: SeatView, move: Move): Spot | undefined {
  switch (move.move) {
    case "place":
      return onMap(move.target);
    case "placeHouse":
      return onMap(move.space);
    case "open":
      return onMap(move.region);
    case "take":
      return onCloth(at(DISPLAY, move.slot));
    case "drawDeck":
      return onCloth(DECK);
    case "exchange":
    case "pass":
      return onCloth(at(ACTIONS, 0));
    case "done":
      return onCloth(at(ACTIONS, 2));
    default:
      return undefined;
  }
}
