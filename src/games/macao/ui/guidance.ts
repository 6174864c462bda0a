// Help for a newcomer: a line on first meeting each decision, and the spot that a hint lights.
import { at, BOARD_TOP, type Box, copiesIn, type Lesson, type Spot } from "tablewright";
import { COLOURS } from "../data/types";
import { isAction, type Move } from "../rules";
import { quarterOf, spaceOf } from "../rules/components";
import { type Choice, CHOICES } from "../rules/state";
import { activePlace, boardAt, buttonBox, stockOf, tableauPlace } from "./board-layout";
import { pickedIn } from "./drafts";
import { buttonAt, quarterBox, rowPlace } from "./layout";
import type { MacaoTable, SeatView } from "./types";

export const LESSONS: readonly Lesson<MacaoTable>[] = [
  {
    isDue: ({ phase }) => phase === "openingDraft" || phase === "draft",
    text: ({ lessons }) => lessons.draft,
  },
  { isDue: ({ phase }) => phase === "openingCubes", text: ({ lessons }) => lessons.rose },
  { isDue: ({ phase }) => phase === "dice", text: ({ lessons }) => lessons.dice },
  { isDue: ({ phase }) => phase === "actions", text: ({ lessons }) => lessons.actions },
];

const BUTTON_OF = {
  advanceWall: "wall",
  deliver: "deliver",
  payTribute: "tribute",
  useJoker: "joker",
  pass: "pass",
  decline: "perk",
} as const;

/** What an action is done with, if there is a choice. */
function subjectOf(move: Move): string {
  return "card" in move ? move.card : "quarter" in move ? move.quarter : "to" in move ? move.to : "";
}

function isBegun(draft: Move, move: Move): boolean {
  return isAction(move) && draft.move === move.move && subjectOf(draft) === subjectOf(move);
}

function gainsIn(move: Move): readonly Choice[] {
  return "colours" in move ? move.colours : "choices" in move ? move.choices : [];
}

/** Gives the next cube or gold to click, on the way from a draft to the whole move. */
function nextPick(draft: Move, move: Move): Choice | undefined {
  const lacking = (wanted: readonly Choice[], picked: readonly Choice[]): Choice | undefined =>
    wanted.find((choice) => copiesIn(wanted, choice) > copiesIn(picked, choice));
  return lacking(pickedIn(move), pickedIn(draft)) ?? lacking(gainsIn(move), gainsIn(draft));
}

function boxFor(seatView: SeatView, move: Move): Box | undefined {
  const { view, seat, draft } = seatView;
  const board = boardAt(seatView, at(seatView.seats, seat).place);
  const { tableau, active } = at(view.players, seat);
  if (draft !== undefined && isBegun(draft, move)) {
    const next = nextPick(draft, move);
    return next === undefined ? buttonBox(board, "confirm") : stockOf(board, CHOICES.indexOf(next)).cell;
  }
  switch (move.move) {
    case "takeCard":
      return rowPlace(view.row.indexOf(move.card));
    case "activate":
    case "discardCard":
      return tableauPlace(board, tableau.indexOf(move.card));
    case "useCard":
      return activePlace(board, active.indexOf(move.card));
    case "takeQuarter":
      return quarterBox(quarterOf(move.quarter));
    case "sail":
      return buttonAt(spaceOf(move.to));
    case "startCubes":
    case "chooseDice": {
      const picked = draft !== undefined && "colours" in draft ? draft.colours : [];
      const next = move.colours.find((colour) => !picked.includes(colour));
      return next === undefined ? buttonBox(board, "confirm") : stockOf(board, COLOURS.indexOf(next)).cell;
    }
    case "reveal":
    case "roll":
    case "score":
      return undefined;
    default:
      return buttonBox(board, BUTTON_OF[move.move]);
  }
}

export function spotOf(seatView: SeatView, move: Move): Spot | undefined {
  const box = boxFor(seatView, move);
  // The row's cards lie on a mat.
  return box === undefined ? undefined : { ...box, lift: BOARD_TOP + (move.move === "takeCard" ? 0.04 : 0) };
}
