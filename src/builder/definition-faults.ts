// Finds the mistakes in a game's definition that the compiler cannot catch.

import { shown } from "../files/schema";
import type { TableGame } from "../table/table-game";
import type { TableTypes } from "../table/ui/controls";
import { areasOf } from "../table/ui/fixed-objects";
import type { OptionWords, PresetWords } from "../table/ui/views";

const ID = /^[A-Za-z0-9][\w-]*$/;
const MOST_PLAYERS = 8;
/** A save keeps the lessons that a player has had as the bits of one number. */
const MOST_LESSONS = 30;

export function isGameId(id: string): boolean {
  return ID.test(id);
}

function optionFaults({ rules, words }: TableGame<TableTypes>): string[] {
  return rules.options.flatMap(({ key, values }) => {
    const option = words.option(key) as Partial<OptionWords> | undefined;
    const isComplete = typeof option?.name === "string" && option.values?.length === values.length;
    return isComplete
      ? []
      : [
          `messages/en.ts: options.${key} needs a name, and ${values.length} values with a label and a tooltip`,
        ];
  });
}

function presetFaults({ rules, words, presets }: TableGame<TableTypes>): string[] {
  return presets.flatMap(({ key, options }) => {
    const named = words.preset(key) as Partial<PresetWords> | undefined;
    if ([named?.label, named?.tooltip, named?.summary].some((text) => typeof text !== "string"))
      return [`messages/en.ts: presets.${key} needs a label, a tooltip and a summary`];
    return Object.entries(options)
      .filter(
        ([option, value]) =>
          !rules.options.some((spec) => spec.key === option && spec.values.includes(value)),
      )
      .map(
        ([option, value]) =>
          `its preset ${shown(key)} sets ${shown(option)} to ${shown(value)}, which is no option's value`,
      );
  });
}

function modelFaults({ models }: TableGame<TableTypes>): string[] {
  return models.flatMap(({ name, width, height, depth }, index) => {
    if (!ID.test(name)) return [`the name of its model ${shown(name)} must be letters, digits and hyphens`];
    if (models.findIndex((other) => other.name === name) < index)
      return [`two of its models are called ${shown(name)}`];
    return [width, height, depth].every((length) => length > 0 && Number.isFinite(length))
      ? []
      : [`its model ${shown(name)} needs a width, a height and a depth above 0`];
  });
}

export function definitionFaults(table: TableGame<TableTypes>, isIdTaken: boolean): string[] {
  const { id, minPlayers, maxPlayers } = table.rules;
  const keys = areasOf(table).map(({ key }) => key);
  const repeated = keys.find((key, index) => keys.indexOf(key) < index);
  const checks: [isWrong: boolean, fault: string][] = [
    [!isGameId(id), `its id ${shown(id)} must be letters, digits and hyphens`],
    [isIdTaken, `its id ${shown(id)} is that of a built-in game`],
    [
      minPlayers < 1 || minPlayers > maxPlayers || maxPlayers > MOST_PLAYERS,
      `its players must be from 1 to ${MOST_PLAYERS}, the fewest first`,
    ],
    [
      table.places.length < maxPlayers,
      `its seating has ${table.places.length} places for ${maxPlayers} players`,
    ],
    [table.lessons.length > MOST_LESSONS, `it may have at most ${MOST_LESSONS} lessons`],
    [typeof table.words.title !== "string", "messages/en.ts: title is missing"],
    [repeated !== undefined, `two of its areas are called ${shown(repeated?.replace(/\d+$/, ""))}`],
  ];
  return [
    ...checks.flatMap(([isWrong, fault]) => (isWrong ? [fault] : [])),
    ...optionFaults(table),
    ...presetFaults(table),
    ...modelFaults(table),
  ];
}
