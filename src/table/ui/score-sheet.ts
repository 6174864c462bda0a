// A score sheet with a row for each player. Once the game has a result, it is sorted by rank.
import { at } from "../../engine/lists";
import type { Ranking, Seat } from "../../engine/types";
import { ranked } from "../messages/words";
import type { TableTypes } from "./controls";
import type { Box } from "./pieces";
import { type SeatNames, seatNamesOf, tintOf } from "./seat-names";
import { rowIn, write } from "./side-panel";
import type { LobbyUi } from "./ui";
import { BOARD_TOP, GOLD, inside, MIST, PAPER, rgb, slab } from "./widgets";

const MARGIN = 0.5;
const ROWS_TOP = 3.5;
const ROW_DEPTH = 2.65;
const ROW_COST = 3500;
const BAND = rgb(0x263d44);

/** @noSelf */
export interface ScoreSheet {
  box: Box;
  /** The column headings, without the one for the total. */
  columns: readonly string[];
  ranking: () => Ranking | undefined;
  /** Returns undefined until that column has been scored. */
  pointsIn: (seat: Seat, column: number) => number | undefined;
  totalOf: (seat: Seat) => number;
}

function cell({ box, columns }: ScoreSheet, column: number, top: number): Box {
  const width = (box.width - 2 * MARGIN) / (columns.length + 1);
  return inside(box, MARGIN + column * width, top, width, 1.2);
}

export function drawScoreSheet<T extends TableTypes>(ui: LobbyUi<T>, sheet: ScoreSheet): void {
  const { table } = ui.words;
  const { box, columns } = sheet;
  const words = table.sheet;
  const seatNames: SeatNames = seatNamesOf(ui);
  let places: Ranking | undefined;

  const drawHead = (): void => {
    places = sheet.ranking();
    write(ui, box, 0.6, places === undefined ? words.title : words.finalTitle, 1, GOLD);
    columns.forEach((text, column) => ui.label(cell(sheet, column, 2.2), text, 0.6, MIST));
    ui.label(cell(sheet, columns.length, 2.2), words.total, 0.6, GOLD);
  };
  const drawRow = (seat: Seat): void => {
    const top = ROWS_TOP + ROW_DEPTH * (places === undefined ? seat : rowIn(places, seat));
    const band = inside(box, MARGIN, top - 0.05, box.width - 2 * MARGIN, ROW_DEPTH - 0.2);
    ui.piece(slab(`sheet.${seat}`, band, BOARD_TOP / 2, BAND, BOARD_TOP));
    write(
      ui,
      box,
      top,
      ranked(table, at(seatNames.names, seat), places?.[seat]),
      0.8,
      tintOf(seatNames, seat),
    );
    columns.forEach((_text, column) => {
      const text = `${sheet.pointsIn(seat, column) ?? words.notYet}`;
      ui.label(cell(sheet, column, top + 1.15), text, 0.8, PAPER);
    });
    ui.label(cell(sheet, columns.length, top + 1.15), `${sheet.totalOf(seat)}`, 0.92, GOLD);
  };
  ui.step(drawHead, 2 * ROW_COST);
  seatNames.seats.forEach((_info, seat) => ui.step(() => drawRow(seat), ROW_COST));
}
