// Lists a seat's legal moves from the move records, and charges the frame's budget for it.

import { range } from "./lists";
import type { MoveRecord } from "./move";
import type { AnySchema, Case } from "./shapes";
import type { Seat } from "./types";
import { spend } from "./work-budget";

type AnyRecord = MoveRecord<unknown, unknown, unknown, unknown>;

/** The approximate instruction counts for building a move, and for checking it. */
const OFFER_COST = 200;
const CHECK_COST = 700;
/** A move with more combinations of values than this must list its own `choices`. */
const MOST_COMBINATIONS = 1000;

/** Lists every value of a field, or returns undefined if there are too many to list. */
function valuesOf({ shape }: AnySchema): readonly unknown[] | undefined {
  if (shape.kind === "flag") return [false, true];
  if (shape.kind === "oneOf") return shape.values;
  if (shape.kind !== "number" || shape.max - shape.min >= MOST_COMBINATIONS) return undefined;
  return range(shape.max - shape.min + 1).map((step) => shape.min + step);
}

function combinationsOf({ name, fields }: Case): object[] {
  let found: object[] = [{}];
  for (const [field, schema] of fields) {
    const values = valuesOf(schema);
    if (values === undefined || values.length * found.length > MOST_COMBINATIONS)
      throw `the move ${name} needs choices, since its field ${field} has too many values to try them all`;
    spend(OFFER_COST * values.length * found.length);
    found = found.flatMap((earlier) => values.map((value) => ({ ...earlier, [field]: value })));
  }
  return found;
}

/** Lists the moves in the order of the records. `mayAct` decides for the moves that have no `when`. */
export function legalMoves(
  records: readonly AnyRecord[],
  view: object,
  seat: Seat,
  mayAct: () => boolean,
): object[] {
  const moves: object[] = [];
  // `push` counts the array again each time on MoonSharp, and there can be thousands of moves.
  let count = 0;
  for (const record of records) {
    const { when, choices, choicesAreLegal } = record.rules;
    if (when === undefined ? mayAct() : when(view, seat) === undefined) {
      const check = choicesAreLegal === true ? undefined : record.rules.check;
      const offer = (values: object): void => {
        spend(check === undefined ? OFFER_COST : CHECK_COST);
        const move = { move: record.name, ...values };
        if (check?.(view, move, seat) !== undefined) return;
        moves[count] = move;
        count += 1;
      };
      if (choices === undefined) for (const values of combinationsOf(record)) offer(values);
      else choices(view, offer, seat);
    }
  }
  return moves;
}
