// A ready-made table: the players' boards around a free centre, the lobby and Rematch.

import { at, range } from "../../engine/lists";
import type { Seat } from "../../engine/types";
import type { Seating } from "../table-game";
import type { TableTypes } from "./controls";
import { drawOptions } from "./options-panel";
import type { Box, Place } from "./pieces";
import { OWNER_COLORS, PLACE_COLORS } from "./places";
import { boardPiece, drawSeat, type SeatBoxes } from "./player-board";
import { drawOptionsLine, drawPresets } from "./presets";
import { seatNamesOf } from "./seat-names";
import { drawTools } from "./table-controls";
import { lobbyArea, type LobbyUi, type Ui } from "./ui";
import type { Area } from "./views";
import { BOARD_TOP, GOLD, inside, PAPER, rgb, slab, STYLE } from "./widgets";

const BOARD = { width: 17.4, depth: 6.4 };
const BOARD_PITCH = 17.8;
const BOARD_Z = 12.2;
const HAND_Z = 20.4;
/** Undo and Hint lie on the cloth, between a board and its player. */
const TOOL = { z: 16.7, width: 5, depth: 1.9 };
const NAME_STRIP_DEPTH = 2.3;
const LAYER = BOARD_TOP / 2;
const MAT: Box = { x: 0, z: 0, width: 34, depth: 17 };
const MAT_COLOUR = rgb(0x173d33);

/** The free part of the table, for the game's own areas. */
export const CENTRE: Box = inside(MAT, 1, 4, 32, 12.4);

const START = inside(CENTRE, 11, 9.6, 10, 2.4);
const OPTIONS = inside(CENTRE, 4, 0, 24, 9.2);
const FOLD = inside(CENTRE, 0.5, 9.8, 9.5, 2);
const REMATCH: Box = { x: 21.6, z: -6.6, width: 7, depth: 2.4 };

/**
 * Lays out the places clockwise from the near edge. The far row faces the same way as the near one, since
 * every camera does.
 */
function placesFor(count: number): Place[] {
  const near = Math.ceil(count / 2);
  return range(count).map((place) => {
    const isNear = place < near;
    const column = isNear ? (near - 1) / 2 - place : place - near - (count - near - 1) / 2;
    const hand = { x: column * BOARD_PITCH, z: isNear ? -HAND_Z : HAND_Z };
    return { color: at(PLACE_COLORS, place), hand, facing: 0, handWidth: BOARD.width };
  });
}

/** Once the game has started, a board spreads over half of each free place beside it. */
function boardAt<T extends TableTypes>(ui: LobbyUi<T>, places: readonly Place[], place: number): Box {
  const { x, z } = at(places, place).hand;
  const { seatAt } = seatNamesOf(ui);
  const board = { x, z: z > 0 ? BOARD_Z : -BOARD_Z, ...BOARD };
  for (const neighbour of ui.view === undefined ? [] : [place - 1, place + 1]) {
    const hand = places[neighbour]?.hand;
    if (hand?.z === z && seatAt[neighbour] === undefined) {
      board.x += (hand.x - x) / 4;
      board.width += BOARD_PITCH / 2;
    }
  }
  return board;
}

function seatBoxes(board: Box): SeatBoxes {
  return {
    name: inside(board, 0.6, 0.4, board.width - 4.8, 1.5),
    handOver: inside(board, board.width - 3.9, 0.2, 3.6, 1.9),
    setup: inside(board, 0.7, 2.8, 8.2, 3.1),
    fillers: [inside(board, 9.6, 2.8, 7.1, 1.4), inside(board, 9.6, 4.5, 7.1, 1.4)],
    leave: inside(board, 11.3, 3.6, 5, 1.5),
  };
}

function drawLobby<T extends TableTypes>(ui: LobbyUi<T>): void {
  const { words, rules, presets } = ui;
  ui.button("start", START, words.start, STYLE.main, { kind: "start" });
  if (presets.length > 0 && !ui.showsOptions) drawPresets(ui, OPTIONS, 0.9);
  else if (rules.options.length > 0) drawOptions(ui, OPTIONS, rules.options);
  if (!ui.showsOptions) return;
  ui.button("fold", FOLD, words.table.buttons.fewerOptions, STYLE.quiet, { kind: "showOptions", on: false });
}

function drawMat<T extends TableTypes>(ui: LobbyUi<T>): void {
  const { view, words, rules } = ui;
  ui.piece(slab("mat", MAT, BOARD_TOP, MAT_COLOUR, 0));
  ui.label(inside(MAT, 1, 0.3, 32, 1.7), words.title, 1.3, GOLD);
  if (view === undefined) {
    drawLobby(ui);
    return;
  }
  if (rules.options.length > 0) drawOptionsLine(ui, inside(MAT, 1, 2.1, 32, 1.8), 0.85);
  if (ui.awaited.length === 0)
    ui.button("rematch", REMATCH, words.table.buttons.rematch, STYLE.main, { kind: "rematch" });
}

/** @noSelf */
export interface AroundTable<T extends TableTypes> {
  /** Draws on a player's board, under their name, once the game has started. */
  board?: (ui: Ui<T>, seat: Seat, box: Box) => void;
}

export function seatsAroundTable<T extends TableTypes>(
  { maxPlayers }: { maxPlayers: number },
  { board: drawOwn }: AroundTable<T> = {},
): Seating & { areas: Area<T>[] } {
  const places = placesFor(maxPlayers);
  const drawBoard = (ui: LobbyUi<T>, place: number): void => {
    const seat = seatNamesOf(ui).seatAt[place];
    if (ui.view !== undefined && seat === undefined) return;
    const board = boardAt(ui, places, place);
    const isDue = seat !== undefined && ui.awaited.includes(seat);
    const ground = slab(`board.${place}`, board, LAYER, rgb(at(OWNER_COLORS, place).dark), 0);
    ui.piece(boardPiece(place, ground.appearance, board, isDue));
    const strip = inside(board, 0, 0, board.width, NAME_STRIP_DEPTH);
    ui.block(`name.${place}`, strip, isDue ? GOLD : PAPER, LAYER);
    drawSeat(ui, place, seatBoxes(board), isDue ? "marked" : "plain");
    if (!ui.isInPlay() || seat === undefined) return;
    const tool = (side: number): Box => ({
      ...TOOL,
      x: board.x + side * 2.7,
      z: board.z > 0 ? TOOL.z : -TOOL.z,
    });
    if (!at(ui.seats, seat).bot) drawTools(ui, tool(-1), tool(1));
    drawOwn?.(ui, seat, inside(board, 0.6, 2.7, board.width - 1.2, 3.3));
  };
  return {
    size: { width: Math.max(3, Math.ceil(maxPlayers / 2)) * BOARD_PITCH + 0.8, depth: 36 },
    felt: rgb(0x2c5a52),
    places,
    controls: {
      menu: { x: -21.6, z: -6.6, width: 7, depth: 2.4 },
      vote: { x: 21.6, z: 0, width: 6.4, depth: 14 },
    },
    areas: lobbyArea<T>("mat", drawMat).concat(lobbyArea<T>("board", drawBoard, { count: maxPlayers })),
  };
}
