// What player 1 or the host sets before the game: a preset, single options, and whether there are hints.
import { at } from "../../engine/lists";
import type { Options, OptionValue } from "../../engine/types";
import { isInCharge, type Person, personName, type Refused, type Table } from "../table";
import type { TableTypes } from "../ui/controls";
import { isChosen, valueLabel } from "../ui/presets";

export function setOption<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  key: string,
  value: OptionValue,
): Refused {
  const { words } = table.game;
  if (!isInCharge(table, person)) return words.table.refusals.notInCharge;
  const named = { option: words.option(key).name, value: valueLabel(table.game, key, value) };
  const options: Options = table.store.tableState.options;
  if (options[key] === value) return words.table.refusals.optionUnchanged(named);
  options[key] = value;
  table.store.changed("lobby");
  table.platform.announce(words.table.lobby.optionSet({ ...named, name: personName(table, person) }));
  return undefined;
}

export function setPreset<T extends TableTypes>(table: Table<T>, person: Person, index: number): Refused {
  const { words, presets } = table.game;
  const { tableState } = table.store;
  if (!isInCharge(table, person)) return words.table.refusals.notInCharge;
  const preset = at(presets, index);
  const { label } = words.preset(preset.key);
  if (isChosen(table.game.rules, preset, tableState.options))
    return words.table.refusals.presetUnchanged({ preset: label });
  tableState.options = { ...preset.options };
  table.store.changed("lobby");
  table.platform.announce(words.table.lobby.presetSet({ name: personName(table, person), preset: label }));
  return undefined;
}

/** Opens or folds the single options that lie behind the presets. */
export function showOptions<T extends TableTypes>(table: Table<T>, person: Person, on: boolean): Refused {
  if (!isInCharge(table, person)) return table.game.words.table.refusals.notInCharge;
  table.store.tableState.showsOptions = on;
  table.store.changed("lobby");
  return undefined;
}

export function setHints<T extends TableTypes>(table: Table<T>, person: Person, on: boolean): Refused {
  const words = table.game.words.table;
  if (!isInCharge(table, person)) return words.refusals.notInCharge;
  table.store.tableState.hintsOff = !on;
  table.store.changed("lobby");
  table.platform.announce(
    (on ? words.lobby.hintsOn : words.lobby.hintsOff)({ name: personName(table, person) }),
  );
  return undefined;
}
