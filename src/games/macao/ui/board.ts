// A player's board: their name, their standing, and the row of buttons at its foot.
import {
  at,
  boardPiece,
  type Box,
  type ButtonStyle,
  type ButtonWords,
  drawSeat,
  INK,
  inside,
  intentFor,
  ordinal,
  rgb,
  type Seat,
  type SeatBoxes,
  seatNamesOf,
  STYLE,
} from "tablewright";
import { type Action, DELIVER, type Move, PASS } from "../rules";
import { obstacle } from "../rules/action-terms";
import { perksOf } from "../rules/perks";
import { tributePrice } from "../rules/prices";
import { totalOf } from "../rules/scoring";
import { BOARD_APPEARANCES } from "./appearances";
import { actionsOf, boardAt, headerOf } from "./board-layout";
import { isSpent, liveDraft, markerFrom } from "./drafts";
import { isDue } from "./parts";
import type { Intent, LobbyUi, PublicView, Ui } from "./types";

const HEADER_COST = 4000;
const BUTTONS_COST = 14000;
const PUNISHED = rgb(0xb3302a);

/** Each button has a slot of its own, so that a second click never lands on another. */
const SLOTS = { tribute: 0, deliver: 1, joker: 2, perk: 3, confirm: 4, cancel: 5, pass: 6 };

export function boardInputs(publicView: PublicView, place: number): unknown[] {
  const { view } = publicView;
  const seatNames = seatNamesOf(publicView);
  const seat = seatNames.seatAt[place];
  if (seat === undefined || view === undefined) return [view === undefined, seat === undefined || seatNames];
  const player = at(view.players, seat);
  return [seatNames, view.wallOrder.indexOf(seat), totalOf(player), player.punish, isDue(view, seat)];
}

export function drawBoard(ui: LobbyUi, place: number): void {
  const { view } = ui;
  const board = boardAt(place);
  const seat = seatNamesOf(ui).seatAt[place];
  const isTheirs = view !== undefined && seat !== undefined && isDue(view, seat);
  ui.piece(boardPiece(place, at(BOARD_APPEARANCES, place), board, isTheirs));

  const run = (): void => {
    const header = headerOf(board);
    const boxes: SeatBoxes = {
      name: header.name,
      handOver: header.handOver,
      setup: inside(board, 10.9, 6.3, 9.2, 2.6),
      fillers: [inside(board, 9.9, 10.8, 5, 1.6), inside(board, 15.1, 10.8, 6, 1.6)],
      leave: at(actionsOf(board), SLOTS.pass),
    };
    drawSeat(ui, place, boxes, isTheirs ? "marked" : "plain");
    if (view === undefined || seat === undefined) return;
    const player = at(view.players, seat);
    ui.label(header.wall.number, ordinal(ui.text.table, view.wallOrder.indexOf(seat) + 1), 0.8, INK);
    ui.label(header.prestige.number, `${totalOf(player)}`, 0.92, INK);
    ui.label(header.punish.number, `${player.punish}`, 0.92, player.punish === 0 ? INK : PUNISHED);
  };
  ui.step(run, HEADER_COST);
}

/** Gives the seat at a place, if a person plays it and must move now. */
export function personDueAt(publicView: PublicView, place: number): Seat | undefined {
  const { view, seats } = publicView;
  const seat = seatNamesOf(publicView).seatAt[place];
  return view !== undefined && seat !== undefined && !at(seats, seat).bot && isDue(view, seat)
    ? seat
    : undefined;
}

export function buttonInputs(publicView: PublicView, place: number): unknown[] | undefined {
  return personDueAt(publicView, place) === undefined ? [] : undefined;
}

export function drawConfirm(ui: Ui, seat: Seat, draft: Move, box: Box): void {
  const { view } = ui;
  const { buttons } = ui.text;
  const isActing = view.phase === "actions";
  const isEarly = !isActing && "colours" in draft && draft.colours.length < 2;
  const style = isEarly ? STYLE.quiet : markerFrom(view, seat, draft) === undefined ? STYLE.go : STYLE.stop;
  const text = isActing ? buttons.finish : buttons.confirm;
  ui.button("confirm", box, text, style, intentFor(seat, { kind: "confirm" }));
}

function drawTurn(ui: Ui, seat: Seat): void {
  const { view } = ui;
  const { buttons, table } = ui.text;
  const { place, away } = at(ui.seats, seat);
  const player = at(view.players, seat);
  const boxes = actionsOf(boardAt(place));
  const add = (key: keyof typeof SLOTS, text: ButtonWords, style: ButtonStyle, intent: Intent): void => {
    ui.button(key, at(boxes, SLOTS[key]), text, style, intent);
  };
  const offer = (key: keyof typeof SLOTS, text: ButtonWords, move: Action): void => {
    const isOpen = obstacle(view, seat, move) === undefined;
    add(key, text, isOpen ? STYLE.main : STYLE.quiet, intentFor(seat, { kind: "begin", move }));
  };

  if (view.phase === "actions") {
    const tooltip = buttons.tribute.tooltip({
      gold: tributePrice(view, player),
      prestige: view.tribute.prestige,
    });
    offer("tribute", { label: buttons.tribute.label, tooltip }, { move: "payTribute" });
    offer("deliver", buttons.deliver, DELIVER);
    offer("joker", buttons.joker, { move: "useJoker", choices: [] });
    const style =
      markerFrom(view, seat, PASS) !== undefined
        ? STYLE.stop
        : isSpent(view, seat)
          ? STYLE.main
          : STYLE.plain;
    add("pass", buttons.pass, style, intentFor(seat, { kind: "begin", move: PASS }));
  }
  const { skipsDraft, dieAdjust } = perksOf(player);
  if (away) add("perk", table.buttons.moveOn, STYLE.stop, { kind: "moveOn", absent: seat });
  else if (view.phase === "draft" && skipsDraft)
    add("perk", buttons.decline, STYLE.main, { kind: "move", seat, move: { move: "decline" } });
  else if (view.phase === "dice" && dieAdjust > 0)
    add("perk", buttons.adjust, STYLE.plain, intentFor(seat, { kind: "adjust" }));

  const draft = liveDraft(view, seat, ui.drafts[seat]);
  if (draft === undefined) return;
  drawConfirm(ui, seat, draft, at(boxes, SLOTS.confirm));
  add("cancel", table.buttons.cancel, STYLE.quiet, { kind: "step", seat, draft: undefined });
}

export function drawButtons(ui: Ui, place: number): void {
  const seat = personDueAt(ui, place);
  if (seat !== undefined) ui.step(() => drawTurn(ui, seat), BUTTONS_COST);
}
