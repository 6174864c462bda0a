// How a schema describes itself. The build reads this to make the saved game's layout and the JSON readers.

import type { Codec } from "./codec";

export const LAYOUT_KINDS = [
  "number",
  "name",
  "list",
  "record",
  "variant",
  "row",
  "map",
  "counts",
  "packed",
] as const;

export interface Layout {
  kind: (typeof LAYOUT_KINDS)[number];
  /** A number's least value, or a row's length. */
  size: number;
  names: readonly string[];
  items: readonly Layout[];
}

/** A schema of any type. */
export type AnySchema = Pick<Codec<never>, "write"> & Pick<Codec<unknown>, "read"> & Described<unknown>;

/**
 * A field of a record. Fields are listed in an array, since Lua does not keep the order of an object's keys.
 */
export type Field = readonly [name: string, schema: AnySchema];

/** One case of `variants`. */
export interface Case {
  name: string;
  fields: readonly Field[];
}

/** @noSelf */
export interface CustomShape {
  kind: "custom";
  layout: () => Layout;
  /** The schema that reads the same type from JSON. */
  json?: AnySchema;
}

export type Shape =
  | { kind: "number"; min: number; max: number }
  | { kind: "flag" }
  | { kind: "oneOf" | "position"; values: readonly (string | number | boolean)[]; what?: string }
  | { kind: "list"; item: AnySchema; maxLength: number }
  | { kind: "optional"; item: AnySchema }
  | { kind: "text"; maxLength: number }
  | { kind: "counts"; keys: readonly string[] }
  | { kind: "record"; fields: readonly Field[] }
  | { kind: "variants"; tag: string; cases: readonly Case[] }
  | CustomShape;

export interface Described<T> {
  shape: Shape;
  /** The value that a JSON file gets when it leaves this one out. */
  fallback?: T;
}
