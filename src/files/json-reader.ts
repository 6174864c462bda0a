// Reads JSON with a game's schema, ignoring letter case. Errors give the location and the cause.

import { z } from "zod";
import { MAX_NUMBER } from "../engine/codec";
import type { Schema } from "../engine/schema";
import type { AnySchema, Field, Shape } from "../engine/shapes";
import { among, having, oneShapeOf, only } from "./schema";

export interface ReaderOptions {
  /** Refuse keys that the schema does not have. By default they are ignored. */
  strict?: boolean;
  /** Converts an alternative spelling of a name to the schema's, such as "10♥" to "10H". */
  respell?: (word: string) => string;
}

function shapeOf(fields: readonly Field[], options: ReaderOptions): z.ZodRawShape {
  return Object.fromEntries(fields.map(([name, schema]) => [name, readerOf(schema, options)]));
}

function nameReader(
  values: readonly (string | number | boolean)[],
  what: string | undefined,
  { respell }: ReaderOptions,
): z.ZodType {
  // A name such as "10" may be written as a number.
  const asName = (value: unknown): unknown =>
    typeof value === "number" && values.includes(String(value)) ? String(value) : value;
  return z.preprocess(
    (value) => (typeof value === "string" ? (respell?.(value) ?? value) : asName(value)),
    among(values, what),
  );
}

function plainReader(shape: Shape, options: ReaderOptions): z.ZodType {
  const object = options.strict === true ? only : having;
  switch (shape.kind) {
    case "number":
      return z.int().min(shape.min).max(shape.max);
    case "position":
      return z
        .int()
        .min(0)
        .max(shape.values.length - 1);
    case "flag":
      return z.boolean();
    case "oneOf":
      return nameReader(shape.values, shape.what, options);
    case "list":
      return z.array(readerOf(shape.item, options)).max(shape.maxLength);
    case "optional":
      return z
        .preprocess((value) => value ?? undefined, plainReader(shape.item.shape, options).optional())
        .optional();
    case "text":
      return z.string().max(shape.maxLength);
    case "counts":
      return only(
        Object.fromEntries(shape.keys.map((key) => [key, z.int().min(0).max(MAX_NUMBER).default(0)])),
      );
    case "record":
      return object(shapeOf(shape.fields, options));
    case "variants":
      return oneShapeOf(
        shape.tag,
        Object.fromEntries(shape.cases.map(({ name, fields }) => [name, shapeOf(fields, options)])),
        object,
      );
    case "custom":
      return shape.json === undefined
        ? z.never({ error: "it cannot be given in JSON" })
        : readerOf(shape.json, options);
  }
}

function readerOf({ shape, fallback }: AnySchema, options: ReaderOptions): z.ZodType {
  const reader = plainReader(shape, options);
  return fallback === undefined ? reader : reader.default(() => structuredClone(fallback));
}

export function jsonReader<T>(schema: Schema<T>, options: ReaderOptions = {}): z.ZodType<T> {
  return readerOf(schema, options) as z.ZodType<T>;
}
