// The types of a catalogue, as code uses it and as a translation writes it.

import type { ValuesOf } from "../../engine/message-types";
import type { Joiners } from "./grammar";

type Joined<Lines> = Lines extends readonly [infer First extends string, ...infer Rest]
  ? `${First}${Joined<Rest>}`
  : "";

type Filled<Text extends string, Result> = Text extends `${string}{${string}`
  ? (this: void, values: ValuesOf<Text>) => Result // eslint-disable-line @typescript-eslint/no-invalid-void-type -- Lua must pass no self
  : Result;

/** A catalogue as code uses it: a text with placeholders has become a function of their values. */
export type Spoken<Texts> = Texts extends string
  ? Filled<Texts, string>
  : Texts extends readonly string[]
    ? Filled<Joined<Texts>, string[]>
    : { readonly [Key in keyof Texts]: Spoken<Texts[Key]> };

/**
 * The part of a catalogue that a script contains. The `printed` texts go into images, the notebook and pages
 * instead.
 */
export type Scripted<Texts> = Spoken<Omit<Texts, "printed" | "table" | "formatters" | "details">> & {
  join: Joiners;
};

type Translated<Texts> = Texts extends string
  ? string
  : Texts extends readonly string[]
    ? readonly string[]
    : { readonly [Key in keyof Texts]: Translated<Texts[Key]> };

/** `data` translates the names and texts of a game's data files, by their English. */
export type Translation<Texts> = Translated<Texts> & { data?: Readonly<Record<string, string>> };

/** A translation that may leave any message out. The table then uses the English one. */
export type PartialTranslation<Texts> = Texts extends string | readonly unknown[]
  ? Translated<Texts>
  : { readonly [Key in keyof Texts]?: PartialTranslation<Texts[Key]> };
