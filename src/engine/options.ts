import { at } from "./lists";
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

/**
 * The schema of a game's options. In a game that was saved before an option was added, it has its default.
 */
export function optionsOf<const Specs extends readonly OptionSpec[]>(specs: Specs): Schema<OptionsOf<Specs>> {
  return recordSchema(specs.map(({ key, values }) => [key, oneOf(values)]));
}

export function optionsSchema<T extends GameTypes>(game: Pick<Game<T>, "options">): Schema<T["options"]> {
  return optionsOf(game.options);
}
