// Finding the next click toward a move, from the scene alone.
import { isDeepStrictEqual } from "node:util";
import { encode } from "../../engine/codec";
import { best } from "../../engine/lists";
import type { Played } from "../../engine/match";
import { actingSeat, type Company, deskOf, seatFor } from "../../table/desks";
import { areasOf } from "../../table/furniture";
import { cellId, deskKey } from "../../table/private-areas";
import type { Control, Drawing, Intent, Meaning, Point, TableTypes } from "../../table/scene";
import { draw, stageOf } from "../../table/stage";
import type { Person } from "../../table/table";
import type { Kit } from "../kit";

/** How a person acts: with the table's buttons, their private panel, or the cards in their hand. */
export const MANNERS = ["buttons", "panel", "cards"] as const;
export type Manner = (typeof MANNERS)[number];

/** A gesture that the scene offers. */
export type Gesture = { intent: Intent<TableTypes> } & (
  | ({ manner: "buttons" } & Pick<Control<TableTypes>, "text" | "x" | "z">)
  | { manner: "panel"; id: string }
  | { manner: "cards"; card: string; to: Point }
);

/** A gesture, with what it does for one person. */
export type Way = Gesture & {
  /** What to answer in the dialogs that it opens. */
  answers: string[];
  /** It is offered to anyone, and so never goes stale. */
  open: boolean;
};

type Outcome = Pick<Way, "intent" | "answers">;

export function drawingsAt(
  { table }: Kit,
  { sitting, people }: Omit<Company<TableTypes>, "game">,
): Drawing<TableTypes>[] {
  const stage = stageOf(table, sitting, people);
  return areasOf(table).map((area) => draw(area, stage));
}

function gesturesOf(kit: Kit, drawings: readonly Drawing<TableTypes>[], place: number): Gesture[] {
  const own = drawings[areasOf(kit.table).findIndex(({ key }) => key === deskKey(place))];
  return [
    ...drawings.flatMap(({ controls }) =>
      controls.map((control): Gesture => ({ ...control, manner: "buttons" })),
    ),
    ...(own?.cells ?? []).flatMap(({ click }, index): Gesture[] =>
      click === undefined
        ? []
        : [{ manner: "panel", intent: click.intent, id: `screen/${cellId(deskKey(place), index)}` }],
    ),
  ];
}

export function waysOf(
  kit: Kit,
  company: Company<TableTypes>,
  person: Person,
  drawings: readonly Drawing<TableTypes>[],
): Way[] {
  const { meaning: meaningAt, places, secrets } = kit.table;
  const own = deskOf(company, actingSeat(company, person));
  const outcomesOf = (meaning: Meaning<TableTypes>, answers: string[]): Outcome[] => {
    if (typeof meaning === "string") return [];
    if ("question" in meaning)
      return meaning.answers.flatMap(({ label, intent }) => outcomesOf(intent, [...answers, label]));
    if (meaning.kind !== "point" && meaning.kind !== "consult") return [{ intent: meaning, answers }];
    if (meaning.kind === "point" && meaning.idle === true) return [];
    const preferred = meaning.kind === "point" ? meaning.prefers : undefined;
    const seat = meaning.kind === "consult" ? meaning.seat : seatFor(company, person, preferred);
    const desk = seat === own?.seat ? own : deskOf(company, seat);
    return desk === undefined ? [] : outcomesOf(meaningAt?.(desk, meaning.target) ?? "", answers);
  };
  const place = places.findIndex(({ color }) => color === person.color);
  const clicks = gesturesOf(kit, drawings, place).flatMap((gesture) => {
    const open = gesture.intent.kind === "point" && gesture.intent.about === undefined;
    return outcomesOf(gesture.intent, []).map((outcome): Way => ({ ...gesture, ...outcome, open }));
  });

  const to = kit.playsAt;
  if (own === undefined || secrets === undefined || to === undefined) return clicks;
  const held = drawings.flatMap(({ pieces }) => pieces).filter(({ heldBy }) => heldBy === person.color);
  const drops = held.flatMap(({ name }, index) =>
    outcomesOf(secrets.playCard(own, index, to), []).map((outcome): Way => ({
      manner: "cards",
      card: name,
      to,
      ...outcome,
      open: false,
    })),
  );
  return [...clicks, ...drops];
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
  const direct = making.find(({ answers }) => answers.length === 0);
  const cancel = own.find(({ intent }) => intent.kind === "step" && intent.draft === undefined);
  // A wrong start that cannot be cancelled this way may still be mended by a step, such as a late call.
  const isAstray = draft !== undefined && !leadsTo(draft, move);
  const found = direct ?? (isAstray ? (cancel ?? making[0]) : undefined);
  if (found !== undefined) return found;

  const reach = (each: object): number => progress?.(each, move) ?? 0;
  const steps = own.flatMap((way) => {
    const next = way.intent.kind === "step" ? way.intent.draft : undefined;
    if (next === undefined || !leadsTo(next, move) || isDeepStrictEqual(next, draft)) return [];
    return progress === undefined || draft === undefined || isAstray || reach(next) > reach(draft)
      ? [{ way, next }]
      : [];
  });
  // A switch on the player's board, such as one that forgoes a bonus, may be changing the move.
  const toggle = own.find(({ intent }) => intent.kind === "arrange");
  return best(steps, ({ next }) => reach(next))?.way ?? making[0] ?? cancel ?? toggle;
}
