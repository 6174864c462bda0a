// Finds the next click toward a move, using only what the areas draw.
import { isDeepStrictEqual } from "node:util";
import type { GameTooling } from "../builder/game-tooling";
import { encode } from "../engine/codec";
import { best } from "../engine/lists";
import type { Played } from "../engine/match";
import { actingSeat, type Company, seatFor, seatViewOf } from "../table/commands/acting-seat";
import type { Person } from "../table/table";
import type { Control, Drawing, GestureResult, Intent, TableTypes } from "../table/ui/controls";
import { areasOf } from "../table/ui/fixed-objects";
import type { Point } from "../table/ui/pieces";
import { privateAreaKey, screenButtonId } from "../table/ui/private-areas";
import { draw, publicViewOf } from "../table/ui/public-view";

/** How a person acts: with the table's buttons, their private panel, or the cards in their hand. */
export const INPUT_METHODS = ["buttons", "panel", "cards"] as const;
export type InputMethod = (typeof INPUT_METHODS)[number];

/** A click or a drop that the table offers. */
export type Input = { intent: Intent<TableTypes> } & (
  | ({ inputMethod: "buttons" } & Pick<Control<TableTypes>, "text" | "x" | "z">)
  | { inputMethod: "panel"; id: string }
  | { inputMethod: "cards"; card: string; to: Point }
);

/** An input, with what it does for one person. */
export type Gesture = Input & {
  /** The answers to give in the dialogs that the gesture opens. */
  answers: string[];
  /** Whether it is offered to everyone, in which case it never goes stale. */
  open: boolean;
};

type Outcome = Pick<Gesture, "intent" | "answers">;

export function drawingsAt(
  { table }: GameTooling,
  { tableState, people }: Omit<Company<TableTypes>, "game">,
): Drawing<TableTypes>[] {
  const publicView = publicViewOf(table, tableState, people);
  return areasOf(table).map((area) => draw(area, publicView));
}

function inputsOf(tooling: GameTooling, drawings: readonly Drawing<TableTypes>[], place: number): Input[] {
  const own = drawings[areasOf(tooling.table).findIndex(({ key }) => key === privateAreaKey(place))];
  return [
    ...drawings.flatMap(({ controls }) =>
      controls.map((control): Input => ({ ...control, inputMethod: "buttons" })),
    ),
    ...(own?.screenButtons ?? []).flatMap(({ click }, index): Input[] =>
      click === undefined
        ? []
        : [
            {
              inputMethod: "panel",
              intent: click.intent,
              id: `screen/${screenButtonId(privateAreaKey(place), index)}`,
            },
          ],
    ),
  ];
}

export function gesturesOf(
  tooling: GameTooling,
  company: Company<TableTypes>,
  person: Person,
  drawings: readonly Drawing<TableTypes>[],
): Gesture[] {
  const { click: resultAt, places, secrets } = tooling.table;
  const own = seatViewOf(company, actingSeat(company, person));
  const outcomesOf = (result: GestureResult<TableTypes>, answers: string[]): Outcome[] => {
    if (typeof result === "string") return [];
    if ("question" in result)
      return result.answers.flatMap(({ label, intent }) => outcomesOf(intent, [...answers, label]));
    if (result.kind !== "publicClick" && result.kind !== "seatClick") return [{ intent: result, answers }];
    if (result.kind === "publicClick" && result.idle === true) return [];
    const preferred = result.kind === "publicClick" ? result.prefers : undefined;
    const seat = result.kind === "seatClick" ? result.seat : seatFor(company, person, preferred);
    const seatView = seat === own?.seat ? own : seatViewOf(company, seat);
    return seatView === undefined ? [] : outcomesOf(resultAt?.(seatView, result.target) ?? "", answers);
  };
  const place = places.findIndex(({ color }) => color === person.color);
  const clicks = inputsOf(tooling, drawings, place).flatMap((input) => {
    const open = input.intent.kind === "publicClick" && input.intent.about === undefined;
    return outcomesOf(input.intent, []).map((outcome): Gesture => ({ ...input, ...outcome, open }));
  });

  const to = tooling.clicking?.playsAt;
  if (own === undefined || secrets === undefined || to === undefined) return clicks;
  const held = drawings.flatMap(({ pieces }) => pieces).filter(({ heldBy }) => heldBy === person.color);
  const drops = held.flatMap(({ name }, index) =>
    outcomesOf(secrets.playCard(own, index, to), []).map((outcome): Gesture => ({
      inputMethod: "cards",
      card: name,
      to,
      ...outcome,
      open: false,
    })),
  );
  return [...clicks, ...drops];
}

/**
 * Picks the gesture that makes the move, or else a step toward it, or else one that cancels a wrong draft.
 */
export function gestureToward(
  { table, clicking = {} }: GameTooling,
  gestures: readonly Gesture[],
  draft: object | undefined,
  { seat, move }: Played<TableTypes>,
): Gesture | undefined {
  const { moveSchema } = table.rules;
  const { leadsTo = (): boolean => false, progress } = clicking;
  const own = gestures.filter(({ intent }) => "seat" in intent && intent.seat === seat);
  const making = own.filter(
    ({ intent }) =>
      intent.kind === "move" &&
      intent.first === undefined &&
      encode(moveSchema, intent.move) === encode(moveSchema, move),
  );
  const direct = making.find(({ answers }) => answers.length === 0);
  const cancel = own.find(({ intent }) => intent.kind === "step" && intent.draft === undefined);
  // If no gesture cancels a wrong draft, another step may still correct it, such as a late call.
  const isAstray = draft !== undefined && !leadsTo(draft, move);
  const found = direct ?? (isAstray ? (cancel ?? making[0]) : undefined);
  if (found !== undefined) return found;

  const reach = (each: object): number => progress?.(each, move) ?? 0;
  const steps = own.flatMap((gesture) => {
    const next = gesture.intent.kind === "step" ? gesture.intent.draft : undefined;
    if (next === undefined || !leadsTo(next, move) || isDeepStrictEqual(next, draft)) return [];
    return progress === undefined || draft === undefined || isAstray || reach(next) > reach(draft)
      ? [{ gesture, next }]
      : [];
  });
  // A toggle on the player's board, such as one that declines a bonus, may be affecting the move.
  const toggle = own.find(({ intent }) => intent.kind === "arrange");
  return best(steps, ({ next }) => reach(next))?.gesture ?? making[0] ?? cancel ?? toggle;
}
