// A player's board: their name, their income, what they are doing, and the buttons that end a phase.
import {
  at,
  BOARD_TOP,
  type Box,
  type ButtonStyle,
  drawSeat,
  drawTools,
  GOLD,
  INK,
  inside,
  lying,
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
import { type GameText, money } from "../messages/money";
import { breakdown } from "../messages/things";
import { ranking } from "../rules";
import { estateOf } from "../rules/groups";
import { turnsUpTo } from "../rules/round";
import type { View } from "../rules/state";
import { boardAppearance, WALLET_APPEARANCE } from "./appearances";
import { boardAt, type BoardLayout, noteBox, NOTES } from "./board-layout";
import type { Intent, LobbyUi, PublicView, Ui } from "./types";

const NAME_PLATE: ButtonStyle = { fill: rgb(0xf3e2b8), color: INK };
const STANDING_COST = 6000;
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
  return [seatNames, phase, builder, startPlayer, isBusy(view, seat), board, cash, view.placed.length > 0];
}

function seatBoxes({ board, name, handOver }: BoardLayout): SeatBoxes {
  const row = (top: number, depth: number): Box => inside(board, 1, top, board.width - 2, depth);
  return {
    name,
    handOver,
    setup: row(3, 3.4),
    fillers: [row(8.1, 1.7), row(10.1, 1.7)],
    leave: row(10.1, 1.7),
  };
}

function drawPhaseButtons(ui: Ui, seat: Seat): void {
  const { view, text } = ui;
  const { place, away, bot } = at(ui.seats, seat);
  const layout = boardAt(ui, place);
  const busy = isBusy(view, seat);
  const clicking = (kind: "cash" | "keep" | "ready" | "done" | "takeBack"): Intent => ({
    kind: "seatClick",
    seat,
    target: { kind },
  });
  const { cash } = at(view.players, seat);
  if (away && busy)
    ui.button("move_on", layout.cash, text.table.buttons.moveOn, STYLE.stop, {
      kind: "moveOn",
      absent: seat,
    });
  else if (cash !== undefined) ui.label(layout.cash, money(text, cash), 0.95, GOLD);
  else if (!bot) ui.button("cash", layout.cash, text.buttons.cash, STYLE.quiet, clicking("cash"));
  if (bot || view.phase === "over") return;

  drawTools(ui, layout.undo, layout.hint);
  const { ready, notReady } = text.trade.buttons;
  if (view.phase === "keep")
    ui.button("keep", layout.left, text.keep.button, busy ? STYLE.main : STYLE.quiet, clicking("keep"));
  else if (view.phase === "trade" && busy)
    ui.button("ready", layout.ready, ready, STYLE.main, clicking("ready"));
  else if (view.phase === "trade")
    ui.button("not_ready", layout.notReady, notReady, STYLE.quiet, {
      kind: "move",
      seat,
      move: { move: "ready", ready: false },
    });
  else if (busy) ui.button("done", layout.right, text.build.done, STYLE.main, clicking("done"));
  if (view.phase === "build" && busy && view.placed.length > 0)
    ui.button("take_back", layout.left, text.build.takeBack, STYLE.plain, clicking("takeBack"));
}

function drawTrading(ui: Ui, seat: Seat): void {
  const { name, place } = at(ui.seats, seat);
  const layout = boardAt(ui, place);
  const { trade } = ui.text;
  const words = { label: shownName(ui, seat), tooltip: trade.nameTooltip({ name }) };
  ui.button("name", layout.name, words, NAME_PLATE, {
    kind: "publicClick",
    target: { kind: "name", owner: seat },
  });
  ui.piece(scenery(`notes.${place}`, WALLET_APPEARANCE, layout.wallet, BOARD_TOP));
  ui.each(NOTES, (amount, index) => {
    const intent: Intent = { kind: "publicClick", target: { kind: "note", owner: seat, amount } };
    const tooltip = trade.note.tooltip({ name, amount: money(ui.text, amount) });
    ui.button(
      `note${amount}`,
      noteBox(layout.wallet, index),
      { label: "", tooltip },
      STYLE.clear,
      intent,
    ).counts = true;
  });
}

/** The board's tooltip lists the income by business. */
function drawStanding(ui: Ui, seat: Seat): void {
  const { view, text } = ui;
  const { place } = at(ui.seats, seat);
  const layout = boardAt(ui, place);
  const busy = isBusy(view, seat);
  const { income, groups } = estateOf(view.board, seat);
  const name = text.board.income({ amount: money(text, income) });
  const named = { name, tooltip: breakdown(text, groups).join("\n") };
  ui.piece(
    lying(
      `board.${place}`,
      boardAppearance(place, layout.shape),
      layout.board,
      named,
      busy ? GOLD : undefined,
      0,
    ),
  );
  ui.label(layout.income, name, 0.78, PAPER);
  ui.label(layout.doing, doing(text, view, seat), 0.78, busy ? GOLD : MIST);
}

export function drawBoard(ui: LobbyUi, place: number): void {
  const seat = seatNamesOf(ui).seatAt[place];
  if (ui.view !== undefined && seat === undefined) return;
  const layout = boardAt(ui, place);
  drawSeat(ui, place, seatBoxes(layout), ui.view?.phase === "trade" ? "none" : "plain");
  if (!ui.isInPlay() || seat === undefined) {
    ui.piece(scenery(`board.${place}`, boardAppearance(place, layout.shape), layout.board, 0));
    return;
  }
  ui.step(() => drawStanding(ui, seat), STANDING_COST);
  if (ui.view.phase === "trade") drawTrading(ui, seat);
  ui.step(() => drawPhaseButtons(ui, seat), STANDING_COST / 2);
}
