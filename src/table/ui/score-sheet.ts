// A score sheet with a few lines for each player. Once the game has a result, it is sorted by rank.
import { at } from "../../engine/lists";
import type { Ranking, Seat } from "../../engine/types";
import type { Rgba } from "../../tts/save";
import { ranked } from "../messages/words";
import type { TableTypes } from "./controls";
import type { Box } from "./pieces";
import { seatNamesOf, shortName, tintOf } from "./seat-names";
import type { LobbyUi } from "./ui";
import { BOARD_TOP, GOLD, inside, PAPER, slab } from "./widgets";

const MARGIN = 0.2;
const TITLE_DEPTH = 2;
const NAME_DEPTH = 1.6;
const LINE_DEPTH = 1.3;
const TOTAL_WIDTH = 3;
const LEAST_CELL_WIDTH = 6.8;
const ROW_COST = 4500;

/** @noSelf */
export interface ScoreSheet {
  /** The sheet lies on a board, and covers it. */
  box: Box;
  color: Rgba;
  /** The names of the kinds of points. */
  columns: readonly string[];
  ranking: () => Ranking | undefined;
  /** Returns undefined until that kind has been scored. */
  pointsIn: (seat: Seat, column: number) => number | undefined;
  totalOf: (seat: Seat) => number;
}

/** Returns a seat's row, from 0, in a list that is sorted by rank. Tied seats keep their order. */
export function rowIn(places: readonly number[], seat: number): number {
  const own = places[seat] ?? 0;
  return places.filter((other, index) => other < own || (other === own && index < seat)).length;
}

export function drawScoreSheet<T extends TableTypes>(ui: LobbyUi<T>, sheet: ScoreSheet): void {
  const { table } = ui.words;
  const { box, columns } = sheet;
  const words = table.sheet;
  const seatNames = seatNamesOf(ui);
  const width = box.width - 2 * MARGIN;
  const across = Math.min(columns.length, Math.floor(width / LEAST_CELL_WIDTH));
  const pitch = NAME_DEPTH + LINE_DEPTH * Math.ceil(columns.length / across) + 2 * MARGIN;
  let places: Ranking | undefined;

  const drawHead = (): void => {
    places = sheet.ranking();
    ui.piece(slab("sheet", box, BOARD_TOP / 2, sheet.color, BOARD_TOP));
    ui.label(
      inside(box, 0, 0, box.width, TITLE_DEPTH),
      places === undefined ? words.title : words.finalTitle,
      1.2,
      GOLD,
    );
  };
  const drawRow = (seat: Seat): void => {
    const top = TITLE_DEPTH + pitch * (places === undefined ? seat : rowIn(places, seat));
    const name = ranked(table, shortName(seatNames, seat), places?.[seat]);
    ui.label(inside(box, MARGIN, top, width - TOTAL_WIDTH, NAME_DEPTH), name, 1.15, tintOf(seatNames, seat));
    ui.label(
      inside(box, MARGIN + width - TOTAL_WIDTH, top, TOTAL_WIDTH, NAME_DEPTH),
      `${sheet.totalOf(seat)}`,
      1.2,
      GOLD,
    );
    for (let column = 0; column < columns.length; column++) {
      const [left, line] = [MARGIN + ((column % across) * width) / across, Math.floor(column / across)];
      const cell = inside(box, left, top + NAME_DEPTH + line * LINE_DEPTH, width / across, LINE_DEPTH);
      ui.label(cell, `${at(columns, column)} ${sheet.pointsIn(seat, column) ?? words.notYet}`, 0.93, PAPER);
    }
  };
  ui.step(drawHead, 2 * ROW_COST);
  seatNames.seats.forEach((_info, seat) => ui.step(() => drawRow(seat), ROW_COST));
}
