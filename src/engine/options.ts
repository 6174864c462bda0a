import { at } from "./lists";
import { recent } from "./recent";
import { oneOf, recordSchema, type Schema } from "./schema";
import type { Game, GameTypes, Options, OptionSpec } from "./types";

export function defaultOptions<T extends GameTypes>(game: Pick<Game<T>, "options">): T["options"] {
  const options: Options = {};
  for (const spec of game.options) options[spec.key] = at(spec.values, 0);
  return options;
}

/** The type of the values of these options. */
export type OptionsOf<Specs extends readonly OptionSpec[]> = {
  [Spec in Specs[number] as Spec["key"]]: Spec["values"][number];
};

/** A load asks for the same schema three times. */
const schemaOf = recent(1, (specs: readonly OptionSpec[]) =>
  recordSchema<unknown>(specs.map(({ key, values }) => [key, oneOf(values)])),
);

/**
 * The schema of a game's options. In a game that was saved before an option was added, it has its default.
 */
export function optionsOf<const Specs extends readonly OptionSpec[]>(specs: Specs): Schema<OptionsOf<Specs>> {
  return schemaOf(specs) as Schema<OptionsOf<Specs>>;
}

export function optionsSchema<T extends GameTypes>(game: Pick<Game<T>, "options">): Schema<T["options"]> {
  return optionsOf(game.options);
}
