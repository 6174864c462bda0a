// A player's board: their name, their income, what they are doing, and the buttons that end a phase.
import {
  at,
  type Box,
  type ButtonStyle,
  drawSeat,
  GOLD,
  INK,
  inside,
  MIST,
  PAPER,
  rgb,
  scenery,
  type Seat,
  type SeatBoxes,
  seatNamesOf,
  shownName,
  STYLE,
} from "tablewright";
import { type GameText, inTens, money } from "../messages/money";
import { type Move, ranking } from "../rules";
import { estateOf } from "../rules/groups";
import { turnsUpTo } from "../rules/round";
import type { View } from "../rules/state";
import { BOARD_APPEARANCES } from "./appearances";
import { BOARD_HALVES, boardAt } from "./layout";
import type { Intent, LobbyUi, PublicView, Ui } from "./types";

const NAME_PLATE: ButtonStyle = { fill: rgb(0xf3e2b8), color: INK };
const NOTE: ButtonStyle = { fill: rgb(0xcfe8c4), color: rgb(0x17452a) };
const NOTES = [10, 20, 50];
const NTH = ["first", "second", "third", "fourth", "fifth", "sixth"] as const;

/** Whether the others are waiting for this seat to end its phase or its turn. */
function isBusy({ phase, players, builder }: View, seat: Seat): boolean {
  const { hasChosen, ready } = at(players, seat);
  return phase === "keep" ? !hasChosen : phase === "trade" ? !ready : phase === "build" && seat === builder;
}

function doing({ board }: GameText, view: View, seat: Seat): string {
  const busy = isBusy(view, seat);
  switch (view.phase) {
    case "keep":
      return busy ? board.choosing : board.chosen;
    case "trade":
      return busy ? board.trading : board.ready;
    case "build":
      if (busy) return board.building;
      return turnsUpTo(view, seat) < turnsUpTo(view, view.builder)
        ? board.built
        : board.buildsLater({ nth: at(NTH, turnsUpTo(view, seat) - 1) });
    case "over":
      return board.place({ nth: at(NTH, at(ranking(view) ?? [], seat) - 1) });
  }
}

export function boardInputs(publicView: PublicView, place: number): unknown[] | undefined {
  const { view } = publicView;
  const seatNames = seatNamesOf(publicView);
  const seat = seatNames.seatAt[place];
  if (seat === undefined || view === undefined) return [view === undefined, seat === undefined || seatNames];
  const { phase, builder, startPlayer, board, players } = view;
  const { cash = false } = at(players, seat);
  return [seatNames, phase, builder, startPlayer, isBusy(view, seat), estateOf(board, seat).income, cash];
}

function seatBoxes(place: number): SeatBoxes {
  const { name, handOver, composer, ready } = boardAt(place);
  const fillers = [inside(composer, 0.2, 2.6, 5.4, 1.4), inside(composer, 5.9, 2.6, 6.7, 1.4)] as const;
  return { name, handOver, setup: inside(composer, 1.2, 0, 10.4, 2.4), fillers, leave: ready };
}

function drawPhaseButtons(ui: Ui, seat: Seat): void {
  const { view } = ui;
  const { place, away, bot } = at(ui.seats, seat);
  const layout = boardAt(place);
  const busy = isBusy(view, seat);
  const making = (move: Move): Intent => ({ kind: "move", seat, move });
  const clicking = (kind: "cash" | "keep"): Intent => ({ kind: "seatClick", seat, target: { kind } });
  if (bot || view.phase === "over") return;
  ui.button("cash", layout.myCash, ui.text.buttons.cash, STYLE.quiet, clicking("cash"));
  if (away && busy)
    ui.button("move_on", layout.cash, ui.text.table.buttons.moveOn, STYLE.stop, {
      kind: "moveOn",
      absent: seat,
    });

  const { ready, notReady } = ui.text.trade.buttons;
  if (view.phase === "keep")
    ui.button("keep", layout.upper, ui.text.keep.button, busy ? STYLE.main : STYLE.quiet, clicking("keep"));
  else if (view.phase === "trade" && busy)
    ui.button("ready", layout.ready, ready, STYLE.main, making({ move: "ready", ready: true }));
  else if (view.phase === "trade")
    ui.button("not_ready", layout.notReady, notReady, STYLE.quiet, making({ move: "ready", ready: false }));
  else if (busy) ui.button("done", layout.lower, ui.text.build.done, STYLE.main, making({ move: "done" }));
}

function drawNotes(ui: Ui, name: string, box: Box, owner: Seat): void {
  const texts = ui.text.trade.note;
  NOTES.forEach((amount, index) => {
    const intent: Intent = { kind: "publicClick", target: { kind: "note", owner, amount } };
    const tooltip = texts.tooltip({ name, amount: money(ui.text, amount) });
    const words = { label: texts.label(inTens(amount)), tooltip };
    const noteBox = inside(box, index * 2.2, 0, 2.11, box.depth);
    ui.button(`note${amount}`, noteBox, words, NOTE, intent).counts = true;
  });
}

function drawStanding(ui: Ui, seat: Seat): void {
  const { view } = ui;
  const { place, away } = at(ui.seats, seat);
  const layout = boardAt(place);
  const { cash } = at(view.players, seat);
  const busy = isBusy(view, seat);
  const income = money(ui.text, estateOf(view.board, seat).income);
  ui.label(layout.income, ui.text.board.income({ amount: income }), 0.7, PAPER);
  ui.label(layout.doing, doing(ui.text, view, seat), 0.7, busy ? GOLD : MIST);
  // The Move on button takes the cash label's place while an absent player is awaited.
  if (cash !== undefined && !(away && busy))
    ui.label(layout.cash, ui.text.board.cash({ amount: money(ui.text, cash) }), 0.7, PAPER);
}

export function drawBoard(ui: LobbyUi, place: number): void {
  const layout = boardAt(place);
  const seat = seatNamesOf(ui).seatAt[place];
  at(BOARD_APPEARANCES, place).forEach((appearance, half) => {
    const top = half * at(BOARD_HALVES, 0);
    const box = inside(layout.board, 0, top, layout.board.width, at(BOARD_HALVES, half));
    ui.piece(scenery(`board.${place}.${half}`, appearance, box, 0));
  });
  drawSeat(ui, place, seatBoxes(place), ui.view?.phase === "trade" ? "none" : "plain");
  if (!ui.isInPlay() || seat === undefined) return;

  if (ui.view.phase === "trade") {
    const { name } = at(ui.seats, seat);
    const text = { label: shownName(ui, seat), tooltip: ui.text.trade.nameTooltip({ name }) };
    const intent: Intent = { kind: "publicClick", target: { kind: "name", owner: seat } };
    ui.button("name", layout.name, text, NAME_PLATE, intent);
    ui.step(() => drawNotes(ui, name, layout.notes, seat));
  }
  ui.step(() => drawStanding(ui, seat));
  ui.step(() => drawPhaseButtons(ui, seat));
}
