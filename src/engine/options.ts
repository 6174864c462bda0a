import { type Codec, oneOf, struct } from "./codec";
import type { Game, GameTypes, Options } from "./game";
import { at } from "./lists";

export function defaultOptions<T extends GameTypes>(game: Pick<Game<T>, "options">): T["options"] {
  const options: Options = {};
  for (const spec of game.options) options[spec.key] = at(spec.values, 0);
  return options;
}

/** An option that is added later reads as its default, since that is its first value. */
export function optionsCodec<T extends GameTypes>(game: Pick<Game<T>, "options">): Codec<T["options"]> {
  return struct<Options>()(game.options.map(({ key, values }) => [key, oneOf(values)] as const));
}
