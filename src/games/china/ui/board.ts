// A player's board: their name, their score, their supply and their tools.
import {
  at,
  boardPiece,
  drawSeat,
  drawTools,
  GOLD,
  INK,
  intentFor,
  loose,
  lying,
  modelAppearance,
  ownerAppearance,
  PAPER,
  type Seat,
  seatNamesOf,
  STYLE,
} from "tablewright";
import type { PieceKind } from "../rules/land";
import { totalOf } from "../rules/scoring";
import { boardAppearance, EMISSARIES, EMPEROR, HOUSES, STONE, TILES, WALL } from "./appearances";
import { boardAt } from "./board-layout";
import { hasTurn } from "./turn";
import type { LobbyUi, PublicView, Ui } from "./types";

/** Where the pieces of a heap lie, from its middle. The count beside it tells how many there really are. */
const HEAPS = {
  house: [
    { x: -0.75, z: -0.65 },
    { x: 0.75, z: -0.55 },
    { x: 0, z: 0.7 },
  ],
  emissary: [
    { x: -0.5, z: -0.5 },
    { x: 0.5, z: 0.5 },
  ],
};
const HOUSE_IN_HEAP = 1.4;
const EMISSARY_IN_HEAP = 0.98;
const WALL_IN_HEAP = 1.5;
const STANDING_COST = 3500;

export function supplyKey(seat: Seat, piece: PieceKind, index = 0): string {
  return `supply.${seat}.${piece}.${index}`;
}

export function boardInputs(publicView: PublicView, place: number): unknown[] {
  const { view } = publicView;
  const seatNames = seatNamesOf(publicView);
  const seat = seatNames.seatAt[place];
  if (seat === undefined || view === undefined) return [view === undefined, seat === undefined || seatNames];
  const player = at(view.players, seat);
  const { house, emissary, fortification } = player.supply;
  const held = [house, emissary, fortification, player.tileCount, totalOf(player)].join();
  return [seatNames, view.startPlayer, held, player.tiles === undefined, hasTurn(view, seat)];
}

function drawHeap(ui: Ui, seat: Seat, piece: "house" | "emissary"): void {
  const { board } = ui.text;
  const { place, name } = at(ui.seats, seat);
  const { heap, count } = boardAt(ui, place)[piece];
  const left = at(ui.view.players, seat).supply[piece];
  const [models, size] = piece === "house" ? [HOUSES, HOUSE_IN_HEAP] : [EMISSARIES, EMISSARY_IN_HEAP];
  const appearance = ownerAppearance(models, place, size / at(models, place).width);
  const named = {
    name: board.supply({ owner: name, piece }),
    tooltip: piece === "house" ? board.dragToSpace : board.dragToSeat,
  };
  ui.label(count, board.count({ count: left }), 0.9, PAPER, 1.2);
  HEAPS[piece].slice(0, left).forEach(({ x, z }, index) => {
    ui.piece(
      loose(lying(supplyKey(seat, piece, index), appearance, { x: heap.x + x, z: heap.z + z }, named)),
    );
  });
}

function drawStanding(ui: Ui, seat: Seat): void {
  const { board } = ui.text;
  const { place, name, bot } = at(ui.seats, seat);
  const layout = boardAt(ui, place);
  const player = at(ui.view.players, seat);
  ui.label(layout.score, `${totalOf(player)}`, 1.35, INK);
  if (!bot) drawTools(ui, layout.undo, layout.hint);
  if (seat === ui.view.startPlayer)
    ui.piece(lying("emperor", modelAppearance(EMPEROR, GOLD), layout.emperor, board.emperor));
  if (player.supply.fortification > 0) {
    const named = { name: board.supply({ owner: name, piece: "fortification" }), tooltip: board.dragToSpace };
    const wall = modelAppearance(WALL, STONE, WALL_IN_HEAP / WALL.width);
    ui.piece(loose(lying(supplyKey(seat, "fortification"), wall, layout.fortification, named)));
  }
  if (!ui.view.options.bonusTiles) return;
  const { tileCount: count, tiles } = player;
  if (count > 0) {
    // The tiles' colours are public once the final scoring begins.
    const tooltip = tiles === undefined ? board.faceDown({ count }) : board.faceUp(tiles);
    ui.piece(
      lying(`taken.${seat}`, TILES.hidden, layout.taken, { name: board.tiles({ owner: name }), tooltip }),
    );
  }
  const check = { label: board.checkTiles.label({ count }), tooltip: board.checkTiles.tooltip };
  ui.button("tiles", layout.tiles, check, STYLE.quiet, intentFor(seat, { kind: "tiles" }));
}

export function drawBoard(ui: LobbyUi, place: number): void {
  const { view } = ui;
  const seat = seatNamesOf(ui).seatAt[place];
  if (view !== undefined && seat === undefined) return;
  const layout = boardAt(ui, place);
  const isTheirs = view !== undefined && seat !== undefined && hasTurn(view, seat);
  ui.piece(boardPiece(place, boardAppearance(place, layout.shape), layout.board, isTheirs));
  drawSeat(ui, place, layout, isTheirs ? "marked" : "plain");
  if (!ui.isInPlay() || seat === undefined) return;
  ui.step(() => drawHeap(ui, seat, "house"), STANDING_COST / 2);
  ui.step(() => drawHeap(ui, seat, "emissary"), STANDING_COST / 2);
  ui.step(() => drawStanding(ui, seat), STANDING_COST);
}
