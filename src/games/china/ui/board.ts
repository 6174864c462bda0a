// A player's board: their name, their supply, their score, and the buttons of their turn.
import {
  type Appearance,
  at,
  boardPiece,
  type ButtonStyle,
  type ButtonWords,
  drawSeat,
  GOLD,
  intentFor,
  loose,
  lying,
  MIST,
  PAPER,
  type Seat,
  seatNamesOf,
  STYLE,
} from "tablewright";
import { isLastRound } from "../rules/cards";
import { type PieceKind, PIECES } from "../rules/land";
import { totalOf } from "../rules/scoring";
import type { View } from "../rules/state";
import {
  BOARD_APPEARANCES,
  EMISSARIES,
  EMPEROR_APPEARANCE,
  FORTIFICATION,
  HOUSES,
  TILES,
} from "./appearances";
import { boardAt } from "./layout";
import type { Intent, LobbyUi, PublicView, Ui } from "./types";

function hasTurn({ phase, current }: View, seat: Seat): boolean {
  return seat === current && phase !== "final" && phase !== "over";
}

export function boardInputs(publicView: PublicView, place: number): unknown[] {
  const { view, drafts } = publicView;
  const seatNames = seatNamesOf(publicView);
  const seat = seatNames.seatAt[place];
  if (seat === undefined || view === undefined) return [view === undefined, seat === undefined || seatNames];
  const player = at(view.players, seat);
  const { house, emissary, fortification } = player.supply;
  const turn = hasTurn(view, seat) && `${view.phase} ${view.exhaustions} ${drafts[seat]?.kind ?? ""}`;
  return [
    seatNames,
    view.startPlayer,
    house,
    emissary,
    fortification,
    player.tileCount,
    totalOf(player),
    player.tiles === undefined,
    turn,
  ];
}

function supplyAppearance(piece: PieceKind, place: number): Appearance {
  return (piece === "fortification" ? FORTIFICATION : at(piece === "house" ? HOUSES : EMISSARIES, place))
    .inSupply;
}

function drawSupply(ui: Ui, seat: Seat): void {
  const { board } = ui.text;
  const { place, name } = at(ui.seats, seat);
  const { supply } = at(ui.view.players, seat);
  ui.each(PIECES, (piece, index) => {
    if (piece === "fortification" && !ui.view.options.fortifications) return;
    const stock = at(boardAt(place).stocks, index);
    const left = supply[piece];
    if (left === 0) ui.label({ ...stock.piece, width: stock.strip.width }, board.none[piece], 0.5, MIST);
    else ui.label(stock.strip, board.count({ count: left }), 0.8, PAPER);
    if (left === 0) return;
    const tooltip = piece === "emissary" ? board.dragToSeat : board.dragToSpace;
    const named = { name: board.supply({ owner: name, piece }), tooltip };
    ui.piece(loose(lying(`supply.${seat}.${piece}`, supplyAppearance(piece, place), stock.piece, named)));
  });
}

function drawStanding(ui: Ui, seat: Seat): void {
  const { board } = ui.text;
  const { place, name } = at(ui.seats, seat);
  const layout = boardAt(place);
  const player = at(ui.view.players, seat);
  const total = totalOf(player);
  ui.label(layout.score, `${total}`, 1.4, GOLD);
  ui.label(layout.points, board.points({ count: total }), 0.7, MIST);
  if (seat === ui.view.startPlayer)
    ui.piece(lying("emperor", EMPEROR_APPEARANCE, layout.emperor, board.emperor));
  if (!ui.view.options.bonusTiles) return;
  const { piece, strip } = at(layout.stocks, PIECES.length);
  const { tileCount: count, tiles } = player;
  if (count > 0) {
    // The tiles' colours are public once the final scoring begins.
    const tooltip = tiles === undefined ? board.faceDown({ count }) : board.faceUp(tiles);
    const named = { name: board.tiles({ owner: name }), tooltip };
    ui.piece(lying(`taken.${seat}`, TILES.hidden.inSupply, piece, named));
  }
  const check = { label: board.checkTiles.label({ count }), tooltip: board.checkTiles.tooltip };
  ui.button("tiles", strip, check, STYLE.quiet, intentFor(seat, { kind: "tiles" }));
}

function drawTurn(ui: Ui, seat: Seat): void {
  const { place, away, bot } = at(ui.seats, seat);
  if (bot) return;
  const { phase } = ui.view;
  const { buttons } = ui.text;
  const add = (key: string, slot: number, text: ButtonWords, style: ButtonStyle, intent: Intent): void => {
    ui.button(key, at(boardAt(place).actions, slot), text, style, intent);
  };

  if (phase === "first" && isLastRound(ui.view))
    add("pass", 0, buttons.pass, STYLE.plain, { kind: "move", seat, move: { move: "pass" } });
  else if (phase === "first")
    add("exchange", 0, buttons.exchange, STYLE.plain, intentFor(seat, { kind: "exchange" }));
  if ((phase === "first" || phase === "second") && at(ui.view.players, seat).supply.fortification > 0) {
    const isPicked = ui.drafts[seat] !== undefined;
    add(
      "fortify",
      1,
      buttons.fortify,
      isPicked ? STYLE.go : STYLE.plain,
      intentFor(seat, { kind: "fortify" }),
    );
  }
  if (phase === "second")
    add("done", 2, buttons.done, STYLE.main, { kind: "move", seat, move: { move: "done" } });
  if (away) add("move_on", 3, ui.text.table.buttons.moveOn, STYLE.stop, { kind: "moveOn", absent: seat });
}

export function drawBoard(ui: LobbyUi, place: number): void {
  const { view } = ui;
  const layout = boardAt(place);
  const seat = seatNamesOf(ui).seatAt[place];
  const isTheirs = view !== undefined && seat !== undefined && hasTurn(view, seat);
  ui.piece(boardPiece(place, at(BOARD_APPEARANCES, place), layout.board, isTheirs));
  drawSeat(ui, place, layout, isTheirs ? "marked" : "plain");
  if (!ui.isInPlay() || seat === undefined) return;
  drawSupply(ui, seat);
  ui.step(() => drawStanding(ui, seat), 2000);
  if (isTheirs) ui.step(() => drawTurn(ui, seat), 2000);
}
