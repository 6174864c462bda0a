// The options, as rows of choices that everyone sees. Once the game starts they are plain text.
import { at } from "../../engine/lists";
import type { OptionSpec, OptionValue } from "../../engine/types";
import type { TableTypes } from "./controls";
import type { Box } from "./pieces";
import { extentOf } from "./player-text";
import { valueLabel } from "./presets";
import type { LobbyUi } from "./ui";
import { GOLD, inside, MIST, PAPER, STYLE } from "./widgets";

const MARGIN = 0.5;
const TITLE_DEPTH = 1.5;
const NAME_WIDTH = 6;
const GAP = 0.15;
const MAX_ROW_DEPTH = 1.45;
const TEXT_SIZE = 0.56;
/** The extra width for the mark on the chosen value, in characters. */
const PADDING = 4;

function rank(value: OptionValue, index: number): number {
  return typeof value === "number" ? value : index;
}

/** One value of one option, and the row that it is in. */
interface Choice {
  spec: OptionSpec;
  row: Box;
  index: number;
}

/** The width of an option's name, and the size of all text in its row. */
export interface RowStyle {
  nameWidth: number;
  size: number;
}

function drawChoice<T extends TableTypes>(
  ui: LobbyUi<T>,
  { spec, row, index }: Choice,
  { nameWidth, size }: RowStyle,
): void {
  const { words } = ui;
  const { key, values } = spec;
  const labels = words.option(key).values;
  const value = at(values, index);
  let before = 0;
  let all = 0;
  const shareOf = (other: number): number =>
    values.length === 2 ? 1 : extentOf(at(labels, other).label).columns + PADDING;
  for (let other = 0; other < values.length; other++) {
    all += shareOf(other);
    // The default is listed first, but numbers read best in order.
    if (rank(at(values, other), other) < rank(value, index)) before += shareOf(other);
  }
  const unit = (row.width - nameWidth) / all;
  const box = inside(row, nameWidth + before * unit + GAP, 0, shareOf(index) * unit - GAP, row.depth);
  const chosen = value === ui.options[key];
  const { label: text, tooltip } = at(labels, index);
  const shown = { label: chosen ? words.table.chosen({ value: text }) : text, tooltip };
  const control = ui.button(`${key}_${index}`, box, shown, chosen ? STYLE.plain : STYLE.quiet, {
    kind: "option",
    key,
    value,
  });
  control.size = size;
}

/** Draws one option in the lobby: its name, and a button for each value. */
export function drawOptionRow<T extends TableTypes>(
  ui: LobbyUi<T>,
  spec: OptionSpec,
  row: Box,
  style: RowStyle,
): void {
  const name = inside(row, 0, 0, style.nameWidth, row.depth);
  ui.step(() => ui.label(name, ui.words.option(spec.key).name, style.size, MIST));
  ui.each(spec.values, (_value, index) => drawChoice(ui, { spec, row, index }, style));
}

/** Draws the options panel. `specs` lists only the options that currently apply. */
export function drawOptions<T extends TableTypes>(
  ui: LobbyUi<T>,
  panel: Box,
  specs: readonly OptionSpec[],
): void {
  const { words } = ui;
  const open = ui.view === undefined;
  const { lobby } = words.table;
  const width = panel.width - 2 * MARGIN;
  const pitch = Math.min(MAX_ROW_DEPTH, (panel.depth - TITLE_DEPTH - 0.3) / specs.length);
  const rows = specs.map((spec, row) => ({
    spec,
    row: inside(panel, MARGIN, TITLE_DEPTH + row * pitch, width, pitch - GAP),
  }));
  ui.label(
    inside(panel, MARGIN, 0.25, width, TITLE_DEPTH - 0.25),
    open ? lobby.optionsHint : lobby.optionsTitle,
    0.85,
    GOLD,
  );

  if (open) {
    for (const { spec, row } of rows)
      drawOptionRow(ui, spec, row, { nameWidth: NAME_WIDTH, size: TEXT_SIZE });
    return;
  }
  ui.each(rows, ({ spec: { key }, row }) => {
    ui.label(inside(row, 0, 0, width / 2, row.depth), words.option(key).name, 0.7, MIST);
    ui.label(
      inside(row, width / 2, 0, width / 2, row.depth),
      valueLabel(ui, key, ui.options[key]),
      0.7,
      PAPER,
    );
  });
}
