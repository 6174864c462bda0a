import { type Codec, oneOf } from "./codec";
import type { Game, GameTypes, Options } from "./game";
import { at } from "./lists";

export function defaultOptions<T extends GameTypes>(game: Pick<Game<T>, "options">): T["options"] {
  const options: Options = {};
  for (const spec of game.options) options[spec.key] = at(spec.values, 0);
  return options;
}

/** It stores how many options there were, so one that is added later reads as its default. */
export function optionsCodec<T extends GameTypes>(game: Pick<Game<T>, "options">): Codec<T["options"]> {
  const specs = game.options.map((spec) => ({
    key: spec.key,
    first: at(spec.values, 0),
    codec: oneOf(spec.values),
  }));
  return {
    write: (options, write) => {
      write(specs.length);
      for (const spec of specs) spec.codec.write(options[spec.key] ?? spec.first, write);
    },
    read: (reader) => {
      const options: Options = defaultOptions(game);
      for (const spec of specs.slice(0, reader.next(specs.length)))
        options[spec.key] = spec.codec.read(reader);
      return options;
    },
  };
}
