// A layout says what each number of a stored text means. A saved game carries the layout that it was written
// in, so that a later version can find everything in it by name, wherever that has moved to.

import type { AnySchema, Field, Layout } from "./shapes";

export type LayoutField = readonly [name: string, layout: Layout];

/** The name of a field that carries no meaning. Later versions may drop it. */
export const UNUSED = "_";

/** A number is stored as its offset from `min`. */
export function numberLayout(min = 0): Layout {
  return { kind: "number", size: min, names: [], items: [] };
}

/** A name is stored as its index in `values`. */
export function nameLayout(values: readonly (string | number | boolean)[]): Layout {
  return { kind: "name", size: 0, names: values.map((value) => `${value}`), items: [] };
}

/** A length, and then the items. An optional value is a list of at most one. */
export function listLayout(item: Layout): Layout {
  return { kind: "list", size: 0, names: [], items: [item] };
}

/** A row has a fixed number of items, so its length is not stored. */
export function rowLayout(length: number, item: Layout): Layout {
  return { kind: "row", size: length, names: [], items: [item] };
}

/** An item for each key. */
export function mapLayout(keys: readonly string[], item: Layout): Layout {
  return { kind: "map", size: 0, names: [], items: [nameLayout(keys), item] };
}

/** A number for each key, with a run of zeros stored as one 0 and its length. */
export function countsLayout(keys: readonly string[]): Layout {
  return { kind: "counts", size: 0, names: [], items: [nameLayout(keys), numberLayout()] };
}

/**
 * A record stores every field in turn. A variant stores the position of one field, and then that field.
 * A packed value has only names for fields, and stores them as the digits of one number, the lowest first.
 */
export function fieldsLayout(kind: "record" | "variant" | "packed", fields: readonly LayoutField[]): Layout {
  return { kind, size: 0, names: fields.map((field) => field[0]), items: fields.map((field) => field[1]) };
}

function recordLayout(fields: readonly Field[]): Layout {
  return fieldsLayout(
    "record",
    fields.map((field) => [field[0], layoutOf(field[1])]),
  );
}

export function layoutOf({ shape }: AnySchema): Layout {
  switch (shape.kind) {
    case "number":
      return numberLayout(shape.min);
    case "flag":
      return numberLayout();
    case "oneOf":
    case "position":
      return nameLayout(shape.values);
    case "list":
    case "optional":
      return listLayout(layoutOf(shape.item));
    case "text":
      return listLayout(numberLayout());
    case "counts":
      return countsLayout(shape.keys);
    case "record":
      return recordLayout(shape.fields);
    case "variants":
      return fieldsLayout(
        "variant",
        shape.cases.map(({ name, fields }) => [name, recordLayout(fields)]),
      );
    case "custom":
      return shape.layout();
  }
}
