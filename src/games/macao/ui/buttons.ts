// The buttons at the foot of the board of a player who is to move.
import {
  at,
  type ButtonStyle,
  type ButtonWords,
  firstFitting,
  intentFor,
  type Seat,
  STYLE,
} from "tablewright";
import { type Action, DELIVER, type Move, PASS } from "../rules";
import { obstacle } from "../rules/action-terms";
import { perksOf } from "../rules/perks";
import { boardAt, buttonBox, type ButtonName } from "./board-layout";
import { isSpent, liveDraft, markerFrom } from "./drafts";
import { personDueAt } from "./parts";
import { deliveryTerms, jokerTerms, tributeTerms } from "./terms";
import type { Intent, PublicView, Target, Ui } from "./types";

const BUTTONS_COST = 7000;
const TEXT_SIZE = 0.68;

export function buttonInputs(publicView: PublicView, place: number): unknown[] | undefined {
  return personDueAt(publicView, place) === undefined ? [] : undefined;
}

function add(
  ui: Ui,
  seat: Seat,
  name: ButtonName,
  words: ButtonWords,
  style: ButtonStyle,
  intent: Intent,
): void {
  ui.button(name, buttonBox(boardAt(ui, at(ui.seats, seat).place), name), words, style, intent);
}

function drawActions(ui: Ui, seat: Seat): void {
  const { view } = ui;
  const { buttons } = ui.text;
  const board = boardAt(ui, at(ui.seats, seat).place);
  const offer = (name: ButtonName, label: string, tooltip: string, move: Action, target?: Target): void => {
    const isOpen = obstacle(view, seat, move) === undefined;
    add(
      ui,
      seat,
      name,
      { label, tooltip },
      isOpen ? STYLE.main : STYLE.quiet,
      intentFor(seat, target ?? { kind: "begin", move }),
    );
  };
  const { label } = buttons.tribute;
  const tribute = firstFitting(
    buttonBox(board, "tribute"),
    TEXT_SIZE,
    `${label} +${view.tribute.prestige}`,
    label,
  );
  offer("tribute", tribute, tributeTerms(ui, seat), { move: "payTribute" });
  offer("deliver", buttons.deliver.label, deliveryTerms(ui, seat), DELIVER);
  offer("joker", buttons.joker.label, jokerTerms(ui, seat), { move: "useJoker", choices: [] });
  offer(
    "wall",
    buttons.wall.label,
    buttons.wall.tooltip,
    { move: "advanceWall", steps: 1, pay: [] },
    {
      kind: "wall",
    },
  );
}

function drawPass(ui: Ui, seat: Seat): void {
  const { view } = ui;
  const style =
    markerFrom(view, seat, PASS) !== undefined ? STYLE.stop : isSpent(view, seat) ? STYLE.main : STYLE.plain;
  add(ui, seat, "pass", ui.text.buttons.pass, style, intentFor(seat, { kind: "begin", move: PASS }));
}

function drawDraft(ui: Ui, seat: Seat, draft: Move): void {
  const { view } = ui;
  const { buttons, table } = ui.text;
  const isActing = view.phase === "actions";
  const isEarly = !isActing && "colours" in draft && draft.colours.length < 2;
  const style = isEarly ? STYLE.quiet : markerFrom(view, seat, draft) === undefined ? STYLE.go : STYLE.stop;
  add(
    ui,
    seat,
    "confirm",
    isActing ? buttons.finish : buttons.confirm,
    style,
    intentFor(seat, { kind: "confirm" }),
  );
  add(ui, seat, "cancel", table.buttons.cancel, STYLE.quiet, { kind: "step", seat, draft: undefined });
}

function drawChoices(ui: Ui, seat: Seat): void {
  const { view } = ui;
  const { buttons } = ui.text;
  const { skipsDraft, dieAdjust } = perksOf(at(view.players, seat));
  if (view.phase === "actions") drawPass(ui, seat);
  else if (view.phase === "draft" && skipsDraft)
    add(ui, seat, "perk", buttons.decline, STYLE.main, { kind: "move", seat, move: { move: "decline" } });
  else if (view.phase === "dice" && dieAdjust > 0)
    add(ui, seat, "perk", buttons.adjust, STYLE.plain, intentFor(seat, { kind: "adjust" }));
  const draft = liveDraft(view, seat, ui.drafts[seat]);
  if (draft !== undefined) drawDraft(ui, seat, draft);
}

export function drawButtons(ui: Ui, place: number): void {
  const seat = personDueAt(ui, place);
  if (seat === undefined) return;
  if (ui.view.phase === "actions") ui.step(() => drawActions(ui, seat), BUTTONS_COST);
  ui.step(() => drawChoices(ui, seat), BUTTONS_COST);
  // Move on takes the place of Undo and Hint, which an absent player does not need.
  const box = buttonBox(boardAt(ui, place), "moveOn");
  if (at(ui.seats, seat).away)
    ui.button("move_on", box, ui.text.table.buttons.moveOn, STYLE.stop, { kind: "moveOn", absent: seat });
}
