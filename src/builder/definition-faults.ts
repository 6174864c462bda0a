// Finds the mistakes in a game's definition that the compiler cannot catch.

import { shown } from "../files/schema";
import type { TableGame } from "../table/table-game";
import type { TableTypes } from "../table/ui/controls";
import { areasOf } from "../table/ui/fixed-objects";
import type { OptionWords } from "../table/ui/views";

const ID = /^[A-Za-z0-9][\w-]*$/;
const MOST_PLAYERS = 8;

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
    [typeof table.words.title !== "string", "messages/en.ts: title is missing"],
    [repeated !== undefined, `two of its areas are called ${shown(repeated?.replace(/\d+$/, ""))}`],
  ];
  return [
    ...checks.flatMap(([isWrong, fault]) => (isWrong ? [fault] : [])),
    ...optionFaults(table),
    ...modelFaults(table),
  ];
}
