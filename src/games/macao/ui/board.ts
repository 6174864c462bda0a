// A player's board: their name, their standing and their tools.
import {
  at,
  BOARD_TOP,
  boardPiece,
  drawSeat,
  drawTools,
  INK,
  inside,
  rgb,
  type SeatBoxes,
  seatNamesOf,
  slab,
} from "tablewright";
import { totalOf } from "../rules/scoring";
import { boardAppearance } from "./appearances";
import { boardAt, buttonBox, headerOf } from "./board-layout";
import { isDue } from "./parts";
import type { LobbyUi, PublicView } from "./types";

const HEADER_COST = 6000;
const PUNISHED = rgb(0xb3302a);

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
  const seat = seatNamesOf(ui).seatAt[place];
  if (view !== undefined && seat === undefined) return;
  const board = boardAt(ui, place);
  const isTheirs = view !== undefined && seat !== undefined && isDue(view, seat);
  ui.piece(boardPiece(place, boardAppearance(place, board.shape), board, isTheirs));

  const run = (): void => {
    const header = headerOf(board);
    const boxes: SeatBoxes = {
      name: header.name,
      handOver: header.handOver,
      setup: inside(board, 3.6, 6.4, 12, 3.6),
      fillers: [inside(board, 0.6, 15, 8.8, 2), inside(board, 9.8, 15, 8.8, 2)],
      leave: inside(board, 9.8, 15, 8.8, 2),
    };
    // In the lobby, pale words would be lost on the wind rose.
    if (view === undefined)
      ui.piece(
        slab(`plate.${place}`, inside(board, 0.2, 2, board.width - 0.4, 12.6), BOARD_TOP / 2, INK, BOARD_TOP),
      );
    drawSeat(ui, place, boxes, isTheirs ? "marked" : "plain");
    if (view === undefined || seat === undefined) return;
    const { bot, away } = at(ui.seats, seat);
    if (!bot && !away) drawTools(ui, buttonBox(board, "undo"), buttonBox(board, "hint"));
    const player = at(view.players, seat);
    ui.label(header.wall.number, `${view.wallOrder.indexOf(seat) + 1}`, 0.95, INK);
    ui.label(header.prestige.number, `${totalOf(player)}`, 0.92, INK);
    ui.label(header.punish.number, `${player.punish}`, 0.92, player.punish === 0 ? INK : PUNISHED);
  };
  ui.step(run, HEADER_COST);
}
