// Named sets of options: their buttons in the lobby, and the line that the options fold into afterwards.
import { at } from "../../engine/lists";
import { defaultOptions } from "../../engine/options";
import type { Game, OptionSpec, OptionValue } from "../../engine/types";
import type { TableTypes } from "./controls";
import type { Box } from "./pieces";
import type { LobbyUi } from "./ui";
import type { MessageContext, Preset, PublicView } from "./views";
import { firstFitting, inside, PAPER, STYLE } from "./widgets";

const GAP = 0.3;
/** A preset's button takes this share of its row, and its summary the rest. */
const BUTTON_SHARE = 0.4;

type Wording<T extends TableTypes> = Pick<MessageContext<T>, "rules" | "words">;

export function isChosen<T extends TableTypes>(
  rules: Game<T>,
  preset: Preset<T>,
  options: T["options"],
): boolean {
  return rules.options.every(({ key }) => options[key] === preset.options[key]);
}

export function valueLabel<T extends TableTypes>(
  { rules, words }: Wording<T>,
  key: string,
  value: OptionValue | undefined,
): string {
  const index = rules.options.find((spec) => spec.key === key)?.values.findIndex((each) => each === value);
  return at(words.option(key).values, index ?? -1).label;
}

/** The inputs of an area that shows nothing but the options. */
export function optionsInputs<T extends TableTypes>(publicView: PublicView<T>): unknown[] {
  const { view, showsOptions, rules, options } = publicView;
  return [view === undefined, showsOptions, ...rules.options.map(({ key }) => options[key])];
}

/** Draws a row for each preset, and a last one that opens or folds the single options. */
export function drawPresets<T extends TableTypes>(ui: LobbyUi<T>, panel: Box, size: number): void {
  const { words, presets, showsOptions } = ui;
  const pitch = (panel.depth + GAP) / (presets.length + 1);
  const width = panel.width * BUTTON_SHARE;
  const buttonAt = (row: number): Box => inside(panel, 0, row * pitch, width, pitch - GAP);
  ui.each(presets, (preset, index) => {
    const { label, tooltip, summary } = words.preset(preset.key);
    const chosen = isChosen(ui.rules, preset, ui.options);
    const shown = { label: chosen ? words.table.chosen({ value: label }) : label, tooltip };
    const style = chosen ? STYLE.plain : STYLE.quiet;
    ui.button(`preset_${index}`, buttonAt(index), shown, style, { kind: "preset", index }).size = size;
    const beside = inside(panel, width + GAP, index * pitch, panel.width - width - GAP, pitch - GAP / 3);
    ui.label(beside, summary, size * 0.9, PAPER);
  });
  const { moreOptions, fewerOptions } = words.table.buttons;
  const toggle = ui.button(
    showsOptions ? "fold" : "unfold",
    buttonAt(presets.length),
    showsOptions ? fewerOptions : moreOptions,
    STYLE.quiet,
    { kind: "showOptions", on: !showsOptions },
  );
  toggle.size = size;
}

/**
 * Draws one line that names the preset, or what differs from the defaults. Its tooltip has every option in
 * `specs`, which can leave out those that do not apply.
 */
export function drawOptionsLine<T extends TableTypes>(
  ui: LobbyUi<T>,
  box: Box,
  size: number,
  specs: readonly OptionSpec[] = ui.rules.options,
): void {
  const { rules, words, options } = ui;
  const { lobby, join } = words.table;
  const settingOf = ({ key }: OptionSpec): string =>
    lobby.setting({ option: words.option(key).name, value: valueLabel(ui, key, options[key]) });
  const labelOf = (): string => {
    const preset = ui.presets.find((each) => isChosen(rules, each, options));
    if (preset !== undefined) {
      const value = words.preset(preset.key).label;
      return firstFitting(box, size, lobby.setting({ option: lobby.optionsTitle, value }), value);
    }
    const usual = defaultOptions(rules);
    const changed = specs.filter(({ key }) => options[key] !== usual[key]).map((spec) => settingOf(spec));
    return changed.length === 0
      ? lobby.usualOptions
      : firstFitting(box, size, join.commas(changed), lobby.ownOptions);
  };
  const tooltip = specs.map((spec) => settingOf(spec)).join("\n");
  ui.button("options", box, { label: labelOf(), tooltip }, STYLE.onCloth, {
    kind: "note",
    text: tooltip,
  }).size = size;
}
