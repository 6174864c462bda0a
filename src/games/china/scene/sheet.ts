// The score sheet. It fills up during the game, and is sorted by rank at the end.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { rosterOf, tintOf } from "../../../table/roster";
import type { Box } from "../../../table/scene";
import { rowIn, write } from "../../../table/side-panel";
import {
  BOARD_TOP,
  button,
  GOLD,
  inside,
  label,
  MIST,
  PAPER,
  rgb,
  slab,
  STYLE,
} from "../../../table/widgets";
import { stepAt } from "../rules/final";
import { ranking } from "../rules/game";
import { totalOf } from "../rules/scoring";
import { CATEGORIES, type Category, type View } from "../rules/types";
import type { Words } from "../text/en";
import { REMATCH, SHEET } from "./layout";
import type { Drawing, Stage } from "./types";

const MARGIN = 0.5;
const ROWS_TOP = 3.5;
const ROW_DEPTH = 2.65;
const ROW_COST = 3500;
const BAND = rgb(0x263d44);

function columnsOf({ options }: View): Category[] {
  return CATEGORIES.filter((category) => category !== "tiles" || options.bonusTiles);
}

/** The last column is the total's. */
function cell(column: number, columns: number, top: number): Box {
  const width = (SHEET.width - 2 * MARGIN) / (columns + 1);
  return inside(SHEET, MARGIN + column * width, top, width, 1.2);
}

/** Whether the scoring has come to a category. Houses score all game. */
function hasBegun({ step }: View, category: Category): boolean {
  return CATEGORIES.indexOf(category) <= CATEGORIES.indexOf(stepAt(step - 1)?.category ?? "houses");
}

export function sheetInputs(stage: Stage): unknown[] {
  const { view } = stage;
  if (view === undefined) return [];
  const totals = view.players.map((player) => totalOf(player)).join();
  return [rosterOf(stage), view.phase === "over", stepAt(view.step - 1)?.category ?? false, totals];
}

function drawRow(
  { sheet }: Words,
  stage: Stage,
  view: View,
  drawing: Drawing,
  seat: Seat,
  places?: number[],
): void {
  const roster = rosterOf(stage);
  const player = at(view.players, seat);
  const columns = columnsOf(view);
  const top = ROWS_TOP + ROW_DEPTH * (places === undefined ? seat : rowIn(places, seat));
  const band = inside(SHEET, MARGIN, top - 0.05, SHEET.width - 2 * MARGIN, ROW_DEPTH - 0.2);
  drawing.pieces.push(slab(`sheet.${seat}`, band, BOARD_TOP / 2, BAND, BOARD_TOP));
  write(drawing, SHEET, top, sheet.name(at(roster.names, seat), places?.[seat]), 0.8, tintOf(roster, seat));
  columns.forEach((category, column) => {
    const text = hasBegun(view, category) ? `${player.points[category]}` : sheet.notYet;
    drawing.labels.push(label(cell(column, columns.length, top + 1.15), text, 0.8, PAPER));
  });
  drawing.labels.push(
    label(cell(columns.length, columns.length, top + 1.15), `${totalOf(player)}`, 0.92, GOLD),
  );
}

export function drawSheet(words: Words, stage: Stage, drawing: Drawing): void {
  const { view } = stage;
  if (view === undefined) return;
  const { labels, controls, steps } = drawing;
  const { sheet } = words;
  const columns = columnsOf(view);
  const isOver = view.phase === "over";
  write(drawing, SHEET, 0.6, isOver ? sheet.finalTitle : sheet.title, 1, GOLD);
  columns.forEach((category, column) =>
    labels.push(label(cell(column, columns.length, 2.2), sheet.columns[category], 0.6, MIST)),
  );
  labels.push(label(cell(columns.length, columns.length, 2.2), sheet.total, 0.6, GOLD));
  if (isOver)
    controls.push(button("rematch", REMATCH, words.table.buttons.rematch, STYLE.main, { kind: "rematch" }));
  let places: number[] | undefined;
  steps.push({ run: () => (places = ranking(view)), cost: ROW_COST });
  view.players.forEach((_player, seat) =>
    steps.push({ run: () => drawRow(words, stage, view, drawing, seat, places), cost: ROW_COST }),
  );
}
