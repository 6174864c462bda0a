// What every player's board has: a name, the Seat button, and in the lobby Setup or Leave.
import { at } from "../../engine/lists";
import type { Seat } from "../../engine/types";
import { freeBoardName } from "../messages/words";
import type { TableTypes } from "./controls";
import type { Appearance, Box, Piece } from "./pieces";
import { PLACE_COLORS } from "./places";
import { seatNamesOf } from "./seat-names";
import { drawFillers, drawLevels } from "./table-controls";
import type { LobbyUi } from "./ui";
import type { PublicView } from "./views";
import { GOLD, INK, inside, PAPER, rgb, scenery, STYLE } from "./widgets";

const FAINT = rgb(0x625b70);

export interface SeatBoxes {
  /** The name is dark text, so this box needs a light background. */
  name: Box;
  handOver: Box;
  /**
   * Holds the Setup button, which gives way to the player's number and a bot's level once the place is taken.
   */
  setup: Box;
  /** Add bot, and Play it myself. */
  fillers: readonly [Box, Box];
  leave: Box;
}

/** Returns a player's board, which is highlighted while that player is to move. */
export function boardPiece(place: number, appearance: Appearance, box: Box, isDue: boolean): Piece {
  const ground = scenery(`board.${place}`, appearance, box, 0);
  return isDue ? { ...ground, grip: "fixed", border: GOLD } : ground;
}

export function shownName<T extends TableTypes>({ words, seats }: PublicView<T>, seat: Seat): string {
  const { name, away } = at(seats, seat);
  return away ? words.table.seats.away({ name }) : name;
}

/**
 * `name` says how to show the player's name: `marked` if they are to move, or `none` if the game draws it
 * itself.
 */
export function drawSeat<T extends TableTypes>(
  ui: LobbyUi<T>,
  place: number,
  boxes: SeatBoxes,
  name: "plain" | "marked" | "none",
): void {
  const words = ui.words.table;
  const { buttons, lobby } = words;
  const seat = seatNamesOf(ui).seatAt[place];
  const isOpen = ui.view === undefined;
  if (seat === undefined) {
    ui.label(boxes.name, freeBoardName(words, at(PLACE_COLORS, place), isOpen), 0.95, FAINT);
    if (!isOpen) return;
    ui.button("setup", boxes.setup, buttons.setup, STYLE.go, { kind: "join", place });
    drawFillers(ui, place, boxes.fillers);
    return;
  }
  const shown = shownName(ui, seat);
  if (name !== "none")
    ui.label(boxes.name, name === "marked" ? words.seats.hasTurn({ name: shown }) : shown, 1.05, INK);
  const handOver = ui.button("seat", boxes.handOver, buttons.handOver, STYLE.quiet, {
    kind: "handOver",
    place,
  });
  // It is seldom needed, so it should not outshout the name.
  handOver.size = Math.min(handOver.size, 0.95);
  if (!isOpen) return;
  const { level } = at(ui.seats, seat);
  const { setup } = boxes;
  const upper = level === undefined ? setup : inside(setup, 0, 0, setup.width, 0.42 * setup.depth);
  ui.label(upper, lobby.playerNumber({ number: seat + 1 }), 1.1, PAPER);
  if (level !== undefined)
    drawLevels(ui, place, level, inside(setup, 0, 0.46 * setup.depth, setup.width, 0.54 * setup.depth));
  ui.button("leave", boxes.leave, buttons.leave, STYLE.plain, { kind: "leave", place });
}
