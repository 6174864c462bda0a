// The options, as rows of choices that everyone sees. Once the game starts they are plain text.
import type { OptionSpec, OptionValue } from "../engine/game";
import { at, range, sum } from "../engine/lists";
import { extentOf } from "./player-text";
import type { Box, Drawing, GameWords, Stage, TableTypes } from "./scene";
import { button, GOLD, inside, label, MIST, PAPER, STYLE } from "./widgets";

const MARGIN = 0.5;
const TITLE_DEPTH = 1.5;
const NAME_WIDTH = 6;
const GAP = 0.15;
const MAX_ROW_DEPTH = 1.45;
const TEXT_SIZE = 0.56;
/** Room for the mark on the chosen value, in characters. */
const PADDING = 4;

function rank(value: OptionValue, index: number): number {
  return typeof value === "number" ? value : index;
}

/** `specs` are the options that matter just now. */
export function drawOptions<T extends TableTypes>(
  stage: Stage<T>,
  drawing: Drawing<T>,
  panel: Box,
  specs: readonly OptionSpec[],
  words: GameWords<T>,
): void {
  const open = stage.view === undefined;
  const { lobby } = words.table;
  const title = inside(panel, MARGIN, 0.25, panel.width - 2 * MARGIN, TITLE_DEPTH - 0.25);
  drawing.labels.push(label(title, open ? lobby.optionsHint : lobby.optionsTitle, 0.85, GOLD));

  const rowDepth = Math.min(MAX_ROW_DEPTH, (panel.depth - TITLE_DEPTH - 0.3) / specs.length);
  const valuesWidth = panel.width - NAME_WIDTH - 2 * MARGIN;
  specs.forEach(({ key, values }, row) => {
    const option = words.option(key);
    const top = TITLE_DEPTH + row * rowDepth;
    const chosen = values.findIndex((value) => value === stage.options[key]);
    const nameWidth = open ? NAME_WIDTH : panel.width / 2 - MARGIN;
    drawing.labels.push(
      label(inside(panel, MARGIN, top, nameWidth, rowDepth - GAP), option.name, open ? TEXT_SIZE : 0.7, MIST),
    );
    if (!open) {
      const box = inside(panel, panel.width / 2, top, nameWidth, rowDepth - GAP);
      drawing.labels.push(label(box, at(option.values, chosen).label, 0.7, PAPER));
      return;
    }

    const shares = option.values.map((value) => extentOf(value.label).columns + PADDING);
    let left = MARGIN + NAME_WIDTH;
    // The default is listed first, but numbers read best in order.
    const order = range(values.length).sort((a, b) => rank(at(values, a), a) - rank(at(values, b), b));
    for (const index of order) {
      const value = at(values, index);
      const width = values.length === 2 ? valuesWidth / 2 : (valuesWidth * at(shares, index)) / sum(shares);
      const { label: text, tooltip } = at(option.values, index);
      const shown = { label: index === chosen ? words.table.chosen(text) : text, tooltip };
      const box = inside(panel, left + GAP, top, width - GAP, rowDepth - GAP);
      const control = button<T>(`${key}_${index}`, box, shown, index === chosen ? STYLE.plain : STYLE.quiet, {
        kind: "option",
        key,
        value,
      });
      control.size = TEXT_SIZE;
      drawing.controls.push(control);
      left += width;
    }
  });
}
