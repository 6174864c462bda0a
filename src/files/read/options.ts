import type { z } from "zod";
import { defaultOptions } from "../../engine/options";
import type { Options, OptionSpec } from "../../engine/types";
import { BadInput } from "../bad-input";
import { among, only, shown, spelled } from "../schema";

interface HasOptions {
  options: readonly OptionSpec[];
}

/** Options that are left out take their defaults. */
export function optionsReader({ options }: HasOptions): z.ZodType<Options> {
  const shape = Object.fromEntries(
    options.map(({ key, values }) => [key, among(values).default(values[0] ?? "")]),
  );
  return only(shape).default(() => defaultOptions({ options }));
}

/** Parses game options from `KEY=VALUE` flags, and fills in the defaults. */
export function optionsFromFlags(game: HasOptions, flags: readonly string[]): Options {
  return { ...defaultOptions(game), ...givenOptions(game, flags) };
}

/** Only the options that the flags name. */
export function givenOptions(game: HasOptions, flags: readonly string[]): Options {
  const options: Options = {};
  const keys = game.options.map(({ key }) => key);
  for (const flag of flags) {
    const [, name, text] = /^([^=]*)=(.*)$/s.exec(flag) ?? [];
    if (name === undefined || text === undefined)
      throw new BadInput(`--option ${flag}: write it as KEY=VALUE`);
    const spec = game.options.find(({ key }) => key === spelled(name, keys));
    if (spec === undefined)
      throw new BadInput(`--option ${flag}: ${shown(name)} is not one of ${keys.join(", ")}`);
    const value = spec.values.find((known) => String(known).toLowerCase() === text.toLowerCase());
    if (value === undefined)
      throw new BadInput(`--option ${flag}: ${shown(text)} is not one of ${spec.values.join(", ")}`);
    options[spec.key] = value;
  }
  return options;
}
