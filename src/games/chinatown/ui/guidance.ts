// Help for a newcomer: a line on first meeting each decision, and the spot that a hint lights.
import { at, BOARD_TOP, type Box, type Lesson, type Spot } from "tablewright";
import type { Move } from "../rules";
import { awaitsAnswer, lotsIn } from "../rules/offers";
import { boardAt } from "./board-layout";
import { choiceAt } from "./keeping";
import { lotAt } from "./layout";
import type { ChinatownTable, SeatView } from "./types";

export const LESSONS: readonly Lesson<ChinatownTable>[] = [
  { isDue: ({ phase }) => phase === "keep", text: ({ lessons }) => lessons.keep },
  { isDue: ({ phase }) => phase === "trade", text: ({ lessons }) => lessons.trade },
  {
    isDue: ({ offers }, seat) => offers.some((offer) => awaitsAnswer(offer, seat)),
    text: ({ lessons }) => lessons.answer,
  },
  { isDue: ({ phase }) => phase === "build", text: ({ lessons }) => lessons.build },
];

function boxFor(seatView: SeatView, move: Move): Box | undefined {
  const layout = boardAt(seatView, at(seatView.seats, seatView.seat).place);
  const boxOf = (lot: number | undefined): Box | undefined =>
    lot === undefined ? undefined : lotAt(lot).lot;
  switch (move.move) {
    case "keep":
      return boxOf(move.lots.find((lot) => !choiceAt(seatView).picked.includes(lot))) ?? layout.left;
    case "place":
      return boxOf(move.lot);
    case "take-back":
      return layout.left;
    case "propose":
      return boxOf(lotsIn(move.transfers)[0]);
    case "ready":
      return move.ready ? layout.ready : layout.notReady;
    case "done":
      return layout.right;
    default:
      return undefined;
  }
}

export function spotOf(seatView: SeatView, move: Move): Spot | undefined {
  const box = boxFor(seatView, move);
  return box === undefined ? undefined : { ...box, lift: BOARD_TOP };
}
