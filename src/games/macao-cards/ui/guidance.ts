// What a player is told to do: the status, a line on first meeting each decision, and the spot that a hint lights.
import { at, BOARD_TOP, type Box, type Lesson, type Spot, type Status } from "tablewright";
import { prompt } from "../messages/prompts";
import type { Move } from "../rules";
import { threatIn } from "../rules/playable";
import { BUTTONS } from "./layout";
import type { InPlay, MacaoCardsTable, SeatView } from "./types";

export function statusOf({ view, text, names, winners }: InPlay): Status {
  const { status } = text;
  if (winners.length === 0)
    return { headline: status.turn({ name: at(names, view.current) }), prompt: prompt(text, view) };
  return {
    headline:
      winners.length === 1
        ? status.won({ name: at(names, at(winners, 0)) })
        : status.shared({ count: winners.length }),
    prompt: view.counts.includes(0) ? status.again : text.join.sentences([status.blocked, status.again]),
  };
}

export const LESSONS: readonly Lesson<MacaoCardsTable>[] = [
  { isDue: ({ current }, seat) => seat === current, text: ({ lessons }) => lessons.playing },
  {
    isDue: ({ current, counts }, seat) => seat === current && counts[seat] === 2,
    text: ({ lessons }) => lessons.calling,
  },
  {
    isDue: (view, seat) => seat === view.current && threatIn(view) !== undefined,
    text: ({ lessons }) => lessons.threat,
  },
];

const SPOTS: Record<Move["move"], Box> = { ...BUTTONS, call: BUTTONS.macao };

export function spotOf(_seatView: SeatView, { move }: Move): Spot {
  return { ...SPOTS[move], lift: BOARD_TOP };
}
