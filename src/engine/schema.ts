// A schema describes a value once. From that come its TypeScript type, its stored form and its JSON reader.

import { codePoints, fromCodePoints } from "./characters";
import { type Codec, countsCodec, encode, MAX_NUMBER } from "./codec";
import { countsWriter } from "./counts-writer";
import { mapLayout, nameLayout } from "./layout";
import { recordOf } from "./lists";
import { recent } from "./recent";
import type { AnySchema, Case, Described, Field, Layout } from "./shapes";
import { spend } from "./work-budget";

/** The approximate instruction count for one item of a list. */
const ITEM_COST = 70;
const KEY_COST = 40;
const VALUES_REMEMBERED = 40;
const SHORT_LIST = 8;
const MAX_CODE_POINT = 0x10ffff;

export interface Schema<T> extends Codec<T>, Described<T> {}

/** The type that a schema describes. */
export type Infer<Of extends AnySchema> = ReturnType<Of["read"]>;

type Flat<T> = { [Key in keyof T]: T[Key] };

/** The object that has these fields. A field that is `optional` may be left out. */
export type RecordOf<Fields extends readonly Field[]> = Flat<
  { [Each in Fields[number] as undefined extends Infer<Each[1]> ? never : Each[0]]: Infer<Each[1]> } & {
    [Each in Fields[number] as undefined extends Infer<Each[1]> ? Each[0] : never]?: Infer<Each[1]>;
  }
>;

/** A whole number from 0 to `max`. */
export function upTo(max: number): Schema<number> {
  return {
    write: (value, write) => {
      write(value);
    },
    read: (reader) => reader.next(max),
    shape: { kind: "number", min: 0, max },
  };
}

/** A whole number from 0 up. */
export const whole = upTo(MAX_NUMBER);

/** A whole number from `min` to `max`. It is the only schema that takes negative numbers. */
export function between(min: number, max: number): Schema<number> {
  return {
    write: (value, write) => {
      write(value - min);
    },
    read: (reader) => reader.next(max - min) + min,
    shape: { kind: "number", min, max },
  };
}

function cannotStore(value: string | number | boolean): never {
  throw `cannot store ${String(value)}`;
}

/** One of these values. An error message says `what`, such as "a card", in place of a long list. */
export function oneOf<const T extends string | number | boolean>(
  values: readonly T[],
  what?: string,
): Schema<T> {
  // The values of one list are all of one type, so as keys they cannot clash.
  const positions: Partial<Record<string, number>> = {};
  let count = 0;
  for (const value of values) {
    positions[value as string] = count;
    count += 1;
  }
  const last = count - 1;
  return {
    write: (value, write) => {
      write(positions[value as string] ?? cannotStore(value));
    },
    read: (reader) => values[reader.next(last)] as T,
    shape: { kind: "oneOf", values, what },
  };
}

/** An index into a list of names. It is saved by name, so it stays right when the list changes. */
export function positionIn(names: readonly string[]): Schema<number> {
  return { ...upTo(names.length - 1), shape: { kind: "position", values: names } };
}

/** True or false. In JSON it is false when it is left out. */
export const flag: Schema<boolean> = {
  write: (value, write) => {
    write(value ? 1 : 0);
  },
  read: (reader) => reader.next(1) === 1,
  shape: { kind: "flag" },
  fallback: false,
};

/** A deck has hundreds of cards of a few kinds, so each kind is encoded once, and the tokens are joined. */
function namesWriter<T>(item: Schema<T>): Codec<T[]>["write"] {
  const known: Partial<Record<string, string>> = {};
  const textOf = (values: readonly T[]): string => {
    const length = values.length;
    spend(ITEM_COST * length);
    let tokens = "";
    for (let place = 1; place <= length; place++) {
      const value = values[place - 1] as string;
      tokens += known[value] ?? (known[value] = encode(item, value as T));
    }
    return tokens;
  };
  let lastOf: ((values: readonly T[]) => { joined: string; text: string }) | undefined;
  return (values, write) => {
    const length = values.length;
    write(length);
    if (length <= SHORT_LIST || typeof values[0] !== "string") {
      if (length > 0) write(textOf(values));
      return;
    }
    // Lua joins a list in one instruction, which tells cheaply that a long one has not changed.
    const joined = (values as string[]).join("\n");
    const last = (lastOf ??= recent(VALUES_REMEMBERED, () => ({ joined: "", text: "" })))(values);
    if (last.joined !== joined) {
      last.text = textOf(values);
      last.joined = joined;
    }
    write(last.text);
  };
}

export function list<T>(item: Schema<T>, maxLength: number): Schema<T[]> {
  const { write: writeItem, read: readItem } = item;
  return {
    write:
      item.shape.kind === "oneOf"
        ? namesWriter(item)
        : (values, write) => {
            const length = values.length;
            spend(ITEM_COST * length);
            write(length);
            for (let place = 1; place <= length; place++) writeItem(values[place - 1] as T, write);
          },
    read: (reader) => {
      const values: T[] = [];
      const length = reader.next(maxLength);
      spend(ITEM_COST * length);
      for (let place = 1; place <= length; place++) values[place - 1] = readItem(reader);
      return values;
    },
    shape: { kind: "list", item, maxLength },
  };
}

/** For a value that is replaced and never changed in place, nor is anything in it. It is encoded only once. */
export function unchanging<T extends object>(schema: Schema<T>): Schema<T> {
  const textOf = recent(VALUES_REMEMBERED, (value: T) => encode(schema, value));
  return { ...schema, write: (value, write) => write(textOf(value)) };
}

/** A list that is `unchanging`. */
export function readonlyList<T>(item: Schema<T>, maxLength: number): Schema<readonly T[]> {
  return unchanging(list(item, maxLength)) as unknown as Schema<readonly T[]>;
}

export function optional<T>(item: Schema<T>): Schema<T | undefined> {
  return {
    write: (value, write) => {
      write(value === undefined ? 0 : 1);
      if (value !== undefined) item.write(value, write);
    },
    read: (reader) => (reader.next(1) === 1 ? item.read(reader) : undefined),
    shape: { kind: "optional", item },
  };
}

/** The same schema, with the value that a JSON file gets when it leaves this one out. */
export function withDefault<T>({ write, read, shape }: Schema<T>, fallback: T): Schema<T> {
  return { write, read, shape, fallback };
}

/** The compiler does not check that the fields describe `T`, so the caller must make sure of it. */
export function recordSchema<T>(fields: readonly Field[]): Schema<T> {
  const size = fields.length;
  return {
    write: (value, write) => {
      for (let place = 1; place <= size; place++) {
        const field = fields[place - 1] as Field;
        field[1].write((value as Record<string, never>)[field[0]] as never, write);
      }
    },
    read: (reader) => {
      const value: Record<string, unknown> = {};
      for (let place = 1; place <= size; place++) {
        const field = fields[place - 1] as Field;
        value[field[0]] = field[1].read(reader);
      }
      return value as T;
    },
    shape: { kind: "record", fields },
  };
}

/** An object with these fields, each written as `["name", schema]`. */
export function record<const Fields extends readonly Field[]>(...fields: Fields): Schema<RecordOf<Fields>> {
  return recordSchema(fields);
}

type FieldOf<T> = { [Key in keyof T]-?: readonly [Key, Schema<T[Key]>] }[keyof T];

/** A record schema for an existing type, which generic code needs. Leaving a field out is a compile error. */
export function struct<T extends object>(): <const Fields extends readonly FieldOf<T>[]>(
  fields: Fields & (keyof T extends Fields[number][0] ? unknown : "a field is missing"),
) => Schema<T> {
  return (fields) => recordSchema(fields as readonly unknown[] as Field[]);
}

/** The compiler does not check that the cases describe `T`, so the caller must make sure of it. */
export function variantsSchema<T>(tag: string, cases: readonly Case[]): Schema<T> {
  const positions: Partial<Record<string, number>> = {};
  cases.forEach(({ name }, index) => (positions[name] = index));
  return {
    write: (value, write) => {
      const values = value as Record<string, string>;
      const name = values[tag] as string;
      const position = positions[name] ?? cannotStore(name);
      write(position);
      for (const field of (cases[position] as Case).fields) field[1].write(values[field[0]] as never, write);
    },
    read: (reader) => {
      const { name, fields } = cases[reader.next(cases.length - 1)] as Case;
      const values: Record<string, unknown> = { [tag]: name };
      for (const field of fields) values[field[0]] = field[1].read(reader);
      return values as T;
    },
    shape: { kind: "variants", tag, cases },
  };
}

type Variant = readonly [name: string, ...fields: Field[]];

type VariantOf<Tag extends string, Each> = Each extends readonly [
  infer Name,
  ...infer Fields extends readonly Field[],
]
  ? Flat<Record<Tag, Name> & RecordOf<Fields>>
  : never;

/**
 * An object of one of several kinds, told apart by its `tag` field. Each is written as `["name", ...fields]`.
 */
export function variants<Tag extends string, const Kinds extends readonly Variant[]>(
  tag: Tag,
  ...kinds: Kinds
): Schema<VariantOf<Tag, Kinds[number]>> {
  return variantsSchema(
    tag,
    kinds.map((kind) => ({ name: kind[0], fields: kind.slice(1) as Field[] })),
  );
}

/** A whole number for every key. */
export function counts<const Key extends string>(keys: readonly Key[]): Schema<Record<Key, number>> {
  const codec = countsCodec<string>(keys);
  const { read } = codec;
  return {
    write: keys.length > SHORT_LIST ? countsWriter(keys, codec) : codec.write,
    read,
    shape: { kind: "counts", keys },
  };
}

/** An object in which each of these keys has one of these values, or none. */
export function sparseMap<Key extends string | number, Value extends string>(
  keys: readonly Key[],
  values: readonly Value[],
): Schema<Partial<Record<Key, Value>>> {
  const numbers = recordOf(values, (_value, index) => index + 1);
  return custom({
    write: (map, write) => {
      spend(KEY_COST * keys.length);
      for (const key of keys) {
        const value: Value | undefined = map[key];
        write(value === undefined ? 0 : numbers[value]);
      }
    },
    read: (reader) => {
      spend(KEY_COST * keys.length);
      const map: Partial<Record<Key, Value>> = {};
      for (const key of keys) {
        const number = reader.next(values.length);
        if (number > 0) map[key] = values[number - 1];
      }
      return map;
    },
    layout: () =>
      mapLayout(
        keys.map((key) => `${key}`),
        nameLayout(["none", ...values]),
      ),
  });
}

export function text(maxLength: number): Schema<string> {
  return {
    write: (value, write) => {
      spend(ITEM_COST * maxLength);
      const points = codePoints(value);
      write(points.length);
      for (const point of points) write(point);
    },
    read: ({ next }) => {
      const points: number[] = [];
      const length = next(maxLength);
      for (let place = 1; place <= length; place++) points[place - 1] = next(MAX_CODE_POINT);
      return fromCodePoints(points);
    },
    shape: { kind: "text", maxLength },
  };
}

/** @noSelf */
export interface CustomSchema<T> extends Codec<T> {
  /** What the numbers mean. It must describe exactly what `write` writes. */
  layout: () => Layout;
  /** The schema that reads the same type from JSON. A field of a move needs it. */
  json?: Schema<T>;
}

/** A hand-written stored form, for a value that must be stored more tightly than the other schemas would. */
export function custom<T>({ write, read, layout, json }: CustomSchema<T>): Schema<T> {
  return { write, read, shape: { kind: "custom", layout, json } };
}
