// Finding the next click toward a move, from the scene alone.
import { isDeepStrictEqual } from "node:util";
import { encode } from "../../engine/codec";
import { best } from "../../engine/lists";
import type { Played } from "../../engine/match";
import { actingSeat, type Company, deskOf } from "../../table/desks";
import type { Control, Intent, Meaning, TableTypes } from "../../table/scene";
import type { Person } from "../../table/table";
import type { Kit } from "../kit";

/** A control, with what it does for one person. */
export interface Way extends Control<TableTypes> {
  /** What to answer in the dialog that it opens. */
  answer?: string;
  /** It is offered to anyone, and so never goes stale. */
  open?: boolean;
}

export function waysOf(
  company: Company<TableTypes>,
  person: Person,
  controls: readonly Control<TableTypes>[],
): Way[] {
  const own = deskOf(company, actingSeat(company, person));
  const meaningOf = (intent: Intent<TableTypes>): Meaning<TableTypes> => {
    if (intent.kind !== "point" && intent.kind !== "consult") return intent;
    const desk = intent.kind === "point" ? own : deskOf(company, intent.seat);
    return desk === undefined ? "" : (company.game.meaning?.(desk, intent.target) ?? "");
  };
  return controls.flatMap((control): Way[] => {
    const meaning = meaningOf(control.intent);
    if (typeof meaning === "string") return [];
    return "question" in meaning
      ? meaning.answers.map(({ label, intent }) => ({ ...control, intent, answer: label }))
      : [{ ...control, intent: meaning, open: control.intent.kind === "point" }];
  });
}

/** The way that makes a move, or else a step toward it, or else the one that cancels a wrong start. */
export function wayToward(
  { table, leadsTo, progress }: Kit,
  ways: readonly Way[],
  draft: object | undefined,
  { seat, move }: Played<TableTypes>,
): Way | undefined {
  const { moveCodec } = table.rules;
  const own = ways.filter(({ intent }) => "seat" in intent && intent.seat === seat);
  const making = own.filter(
    ({ intent }) =>
      intent.kind === "move" &&
      intent.first === undefined &&
      encode(moveCodec, intent.move) === encode(moveCodec, move),
  );
  const direct = making.find(({ answer }) => answer === undefined);
  const cancel = own.find(({ intent }) => intent.kind === "step" && intent.draft === undefined);
  if (direct !== undefined || (draft !== undefined && !leadsTo(draft, move))) return direct ?? cancel;

  const reach = (each: object): number => progress?.(each, move) ?? 0;
  const steps = own.flatMap((way) => {
    const next = way.intent.kind === "step" ? way.intent.draft : undefined;
    if (next === undefined || !leadsTo(next, move) || isDeepStrictEqual(next, draft)) return [];
    return progress === undefined || draft === undefined || reach(next) > reach(draft) ? [{ way, next }] : [];
  });
  return best(steps, ({ next }) => reach(next))?.way ?? making[0] ?? cancel;
}
