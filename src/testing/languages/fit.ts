// Whether a translated drawing is as easy to read as the English one. A wide character counts twice.
import type { Drawing, ScreenButton, TableTypes } from "../../table/ui/controls";
import type { Box, Label } from "../../table/ui/pieces";
import { extentOf } from "../../table/ui/player-text";
import { fittingSize } from "../../table/ui/widgets";
import { SMALLEST_FONT } from "../layout";

/** A label shrinks to fit its box. A translation may shrink to this fraction of the English font size. */
const LEAST_SHARE = 0.72;
/** A translation may shrink by any amount if its font stays at least this large. */
const AMPLE_FONT = 0.5;
/**
 * A character's width in the screen's bold font, per unit of font size. Screen button text does not shrink.
 */
const SCREEN_CHARACTER_WIDTH = 0.56;
const SCREEN_LINE_HEIGHT = 1.15;

type AnyDrawing = Drawing<TableTypes>;

function labelFaults(english: readonly Label[], translated: readonly Label[]): string[] {
  return translated.flatMap((label) => {
    const twin = english.find(({ x, z, size }) => x === label.x && z === label.z && size === label.size);
    const [size, wanted] = [fittingSize(label), twin === undefined ? label.size : fittingSize(twin)];
    const least = Math.max(SMALLEST_FONT, Math.min(AMPLE_FONT, wanted * LEAST_SHARE));
    if (label.text === "" || size >= least) return [];
    const columns = Math.floor((extentOf(label.text).columns * size) / least);
    return [
      `${JSON.stringify(label.text)} is too long: its box holds ${columns} columns, in as many lines as the English`,
    ];
  });
}

function overflow({ text, size, width, height }: ScreenButton<TableTypes>): number {
  const { columns, lines } = extentOf(text);
  return Math.max(
    (columns * size * SCREEN_CHARACTER_WIDTH) / width,
    (lines * size * SCREEN_LINE_HEIGHT) / height,
  );
}

/** The width is overestimated, so a screen button also passes if it is no fuller than in English. */
function screenButtonFaults(english: AnyDrawing, translated: AnyDrawing): string[] {
  return translated.screenButtons.flatMap((screenButton, index) => {
    const twin = english.screenButtons[index];
    const allowed = Math.max(1, twin === undefined ? 1 : overflow(twin));
    const columns = Math.floor((allowed * screenButton.width) / (screenButton.size * SCREEN_CHARACTER_WIDTH));
    return overflow(screenButton) <= allowed
      ? []
      : [
          `${JSON.stringify(screenButton.text)} is too long: its cell holds ${columns} columns, in as many lines as the English`,
        ];
  });
}

const footOf = ({ z, depth }: Box): number => z - depth / 2;

/** A paragraph may have more lines than the English, but must stay on its panel. */
function spillFaults(english: AnyDrawing, translated: AnyDrawing): string[] {
  const panels = english.pieces.flatMap(({ x, z, appearance }) =>
    appearance.form === "block" ? [{ x, z, width: appearance.width, depth: appearance.depth }] : [],
  );
  return translated.labels.flatMap((label) => {
    const above = [...panels, ...english.labels].filter(({ x, width }) => Math.abs(x - label.x) <= width / 2);
    const isOff =
      translated.labels.length > english.labels.length && above.every((box) => footOf(box) > footOf(label));
    return isOff ? [`${JSON.stringify(label.text)} runs off the foot of its panel`] : [];
  });
}

/** Compares the English and the translated drawings of one table, area by area. */
export function fitFaults(english: readonly AnyDrawing[], translated: readonly AnyDrawing[]): string[] {
  return translated.flatMap((drawing, area) => {
    const twin = english[area] ?? drawing;
    return [
      ...labelFaults(twin.labels, drawing.labels),
      ...labelFaults(twin.controls, drawing.controls),
      ...screenButtonFaults(twin, drawing),
      ...spillFaults(twin, drawing),
    ];
  });
}
