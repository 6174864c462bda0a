// The default tooling, for a game that does not define its own.

import { z } from "zod";
import type { Game } from "../engine/types";
import { jsonReader } from "../files/json-reader";
import { only, withKeysSpelled } from "../files/schema";
import type { TablePrints, TextOf } from "../table/messages/words";
import type { TableTypes } from "../table/ui/controls";
import type { NotebookPage, ScenarioTooling } from "./game-tooling";
import { page } from "./save/notebook";

/** The `printed` messages that the build reads. They are not included in the script. */
export type Printed = TextOf<object> & {
  table: { printed: TablePrints };
  printed?: { about?: { pitch?: string; credit?: string }; rules?: string };
};

export function usualNotebook({ printed, table }: Printed): NotebookPage[] {
  const { title, botsAndHints } = table.printed.notebook;
  return [
    page(title, [printed?.rules ?? printed?.about?.pitch ?? "", botsAndHints, printed?.about?.credit ?? ""]),
  ];
}

/** A position has the number of `players`, and under `state` any fields that differ from a new game's. */
export function usualScenarios(rules: Game<TableTypes>): ScenarioTooling<TableTypes> {
  return {
    position: (options, chance) =>
      only({
        players: z.int().min(rules.minPlayers).max(rules.maxPlayers).default(rules.minPlayers),
        state: z.record(z.string(), z.unknown()).default({}),
      })
        .prefault({})
        .transform(({ players, state }) => {
          const start = rules.setup(players, options, chance);
          return { state: { ...start, ...(withKeysSpelled(state, Object.keys(start)) as object) } };
        })
        .pipe(
          z.object({ state: jsonReader(rules.stateSchema, { strict: true }) }) as z.ZodType<
            { state: object },
            { state: object }
          >,
        )
        .transform(({ state }) => state),
    summary: (state) => {
      const summary = { ...state, toAct: rules.toAct(state).seats, ranking: rules.result(state) ?? null };
      return JSON.parse(JSON.stringify(summary, (_key, value: unknown) => value ?? null)) as Record<
        string,
        unknown
      >;
    },
  };
}
