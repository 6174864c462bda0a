// The line of help that a player gets the first time that each kind of decision comes up.
import type { Lesson } from "tablewright";
import type { Move } from "../rules";
import type { View } from "../rules/state";
import { canActivate, moveIntent } from "./picks";
import type { MachiKoroTable } from "./types";

function can(move: Move): (view: View) => boolean {
  return (view) => moveIntent(view, move) !== undefined;
}

export const LESSONS: readonly Lesson<MachiKoroTable>[] = [
  { isDue: ({ turn }) => turn.phase === "accept", text: ({ lessons }) => lessons.accept },
  { isDue: ({ turn }) => turn.phase === "buy", text: ({ lessons }) => lessons.buy },
  { isDue: can({ move: "roll", dice: 2 }), text: ({ lessons }) => lessons.twoDice },
  { isDue: ({ turn }) => turn.phase === "roll", text: ({ lessons }) => lessons.roll },
  { isDue: can({ move: "plus-two" }), text: ({ lessons }) => lessons.plusTwo },
  { isDue: can({ move: "reroll" }), text: ({ lessons }) => lessons.reroll },
  { isDue: ({ turn }) => turn.phase === "choose", text: ({ lessons }) => lessons.choose },
  { isDue: can({ move: "invest" }), text: ({ lessons }) => lessons.invest },
  { isDue: (view) => canActivate(view), text: ({ lessons }) => lessons.activate },
  { isDue: can({ move: "roll", dice: 3 }), text: ({ lessons }) => lessons.threeDice },
];
