// The stored form of all data: a run of whole numbers, each written as an optional decimal count of 52s
// and one letter. It is short, ASCII, and alike on every runtime. TTS's JSON is slow and garbles names.
import { asciiLength, codePoints, fields, fromCodePoints, numbersIn } from "./characters";
import { countsLayout, fieldsLayout, type Layout, listLayout, nameLayout, numberLayout } from "./layout";
import { spend } from "./pace";

const LETTERS = fields(
  "a b c d e f g h i j k l m n o p q r s t u v w x y z A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
  " ",
);
const LETTER_VALUES: Partial<Record<string, number>> = {};
/** The tokens of small numbers: the letters, and others as they come to be needed. */
const TOKENS: Partial<Record<number | string, string>> = {};
for (let value = 0; value < 52; value++) {
  const letter = LETTERS[value] ?? "";
  LETTER_VALUES[letter] = value;
  TOKENS[value] = letter;
}

const MAX_CODE_POINT = 0x10ffff;
export const MAX_NUMBER = 2147483647;
const MISSING = Infinity;

/** Rough instructions for one character read, one item of a list, and one key of a record. */
const READING_COST = 28;
const ITEM_COST = 70;
const KEY_COST = 60;

/** Takes a number, or the tokens of several. */
export type Write = (value: number | string) => void;

/** @noSelf */
export interface Reader {
  /** The next number. One that is missing or above `max` spoils the reading and gives 0. */
  next: (max: number) => number;
  hasMore: () => boolean;
}

/** Reading never throws, and gives a value of the right type even from spoilt text. @noSelf */
export interface Codec<T> {
  write: (value: T, write: Write) => void;
  read: (reader: Reader) => T;
  /** What the numbers mean. It must describe exactly what `write` writes. */
  layout: () => Layout;
}

const MAX_REMEMBERED = 20000;

function tokenOf(value: number | string): string {
  if (typeof value === "string") return value;
  const token = `${Math.floor(value / 52)}${LETTERS[value % 52] as string}`;
  if (value <= MAX_REMEMBERED) TOKENS[value] = token;
  return token;
}

export function encode<T>(codec: Codec<T>, value: T): string {
  // Parts are short, and for short text joining on is cheaper on MoonSharp than filling a table.
  let text = "";
  codec.write(value, (number) => {
    text += TOKENS[number] ?? tokenOf(number);
  });
  return text;
}

/** Reads with `use`. Nothing if any number is left over, missing or too large. */
function read<T>(text: string, use: (reader: Reader) => T): T | undefined {
  spend(READING_COST * asciiLength(text));
  const numbers = numbersIn(text, LETTER_VALUES, TOKENS);
  if (numbers === undefined) return undefined;
  const count = numbers.length;
  // It jumps past the end when the reading is spoilt.
  let position = 0;
  const reader: Reader = {
    next: (max) => {
      const value = numbers[position] ?? MISSING;
      position += 1;
      if (value <= max) return value;
      position = count + 1;
      return 0;
    },
    hasMore: () => position < count,
  };
  const value = use(reader);
  return position === count ? value : undefined;
}

/** The value, if the text is exactly one such value. */
export function decode<T>(codec: Codec<T>, text: string): T | undefined {
  return read(text, (reader) => codec.read(reader));
}

/** The values, if the text is nothing but such values, one after another. */
export function decodeAll<T>(codec: Codec<T>, text: string): T[] | undefined {
  return read(text, (reader) => {
    const values: T[] = [];
    for (let count = 0; reader.hasMore(); count++) values[count] = codec.read(reader);
    return values;
  });
}

export function upTo(max: number): Codec<number> {
  return {
    write: (value, write) => {
      write(value);
    },
    read: (reader) => reader.next(max),
    layout: () => numberLayout(),
  };
}

export const whole = upTo(MAX_NUMBER);

export function between(min: number, max: number): Codec<number> {
  return {
    write: (value, write) => {
      write(value - min);
    },
    read: (reader) => reader.next(max - min) + min,
    layout: () => numberLayout(min),
  };
}

function cannotStore(value: string | number | boolean): never {
  throw `cannot store ${String(value)}`;
}

export function oneOf<T extends string | number | boolean>(values: readonly T[]): Codec<T> {
  // The values of one list are all of one type, so as keys they cannot clash.
  const positions: Partial<Record<string, number>> = {};
  values.forEach((value, index) => (positions[value as string] = index));
  const last = values.length - 1;
  return {
    write: (value, write) => {
      write(positions[value as string] ?? cannotStore(value));
    },
    read: (reader) => values[reader.next(last)] as T,
    layout: () => nameLayout(values),
  };
}

/** A position in a list. It is stored under that position's name, so it stays right when the list changes. */
export function positionIn(names: readonly string[]): Codec<number> {
  return { ...upTo(names.length - 1), layout: () => nameLayout(names) };
}

export const flag: Codec<boolean> = {
  write: (value, write) => {
    write(value ? 1 : 0);
  },
  read: (reader) => reader.next(1) === 1,
  layout: () => numberLayout(),
};

export function list<T>(item: Codec<T>, maxLength: number): Codec<T[]> {
  const { write: writeItem, read: readItem } = item;
  return {
    write: (values, write) => {
      const length = values.length;
      spend(ITEM_COST * length);
      write(length);
      for (let index = 0; index < length; index++) writeItem(values[index] as T, write);
    },
    read: (reader) => {
      const values: T[] = [];
      const length = reader.next(maxLength);
      spend(ITEM_COST * length);
      for (let index = 0; index < length; index++) values[index] = readItem(reader);
      return values;
    },
    layout: () => listLayout(item.layout()),
  };
}

export function optional<T>(item: Codec<T>): Codec<T | undefined> {
  return {
    write: (value, write) => {
      write(value === undefined ? 0 : 1);
      if (value !== undefined) item.write(value, write);
    },
    read: (reader) => (reader.next(1) === 1 ? item.read(reader) : undefined),
    layout: () => listLayout(item.layout()),
  };
}

type Field<T> = { [Key in keyof T]-?: readonly [Key, Codec<T[Key]>] }[keyof T];

type AnyField = readonly [string, Codec<unknown>];

function recordLayout(stored: readonly AnyField[]): Layout {
  return fieldsLayout(
    "record",
    stored.map((field) => [field[0], field[1].layout()]),
  );
}

/** Fields are stored in the order listed. Leaving one out is a compile error. */
export function struct<T extends object>(): <const Fields extends readonly Field<T>[]>(
  fields: Fields & (keyof T extends Fields[number][0] ? unknown : "a field is missing"),
) => Codec<T> {
  return (typedFields) => {
    const ordered = typedFields as readonly (readonly [keyof T, Codec<T[keyof T]>])[];
    const size = ordered.length;
    return {
      write: (value, write) => {
        for (let index = 0; index < size; index++) {
          const field = ordered[index] as (typeof ordered)[number];
          field[1].write(value[field[0]], write);
        }
      },
      read: (reader) => {
        const value = {} as T;
        for (const field of ordered) value[field[0]] = field[1].read(reader);
        return value;
      },
      layout: () => recordLayout(ordered as readonly unknown[] as AnyField[]),
    };
  };
}

/**
 * Objects of several shapes, told apart by the value of `tag`.
 * `shapes` has the other fields of each shape that has any.
 */
export function variants<Tag extends string, T extends Record<Tag, string>>(
  tag: Tag,
  names: readonly T[Tag][],
  shapes: { [Name in T[Tag]]?: readonly Field<Omit<Extract<T, Record<Tag, Name>>, Tag>>[] },
): Codec<T> {
  const name = oneOf<string>(names);
  const fieldsOf = shapes as Partial<Record<string, readonly AnyField[]>>;
  return {
    write: (value, write) => {
      const values: Record<string, unknown> = value;
      name.write(value[tag], write);
      for (const field of fieldsOf[value[tag]] ?? []) field[1].write(values[field[0]], write);
    },
    read: (reader) => {
      const shape = name.read(reader);
      const values: Record<string, unknown> = { [tag]: shape };
      for (const field of fieldsOf[shape] ?? []) values[field[0]] = field[1].read(reader);
      return values as T;
    },
    layout: () =>
      fieldsLayout(
        "variant",
        names.map((shape) => [shape, recordLayout(fieldsOf[shape] ?? [])]),
      ),
  };
}

/** A count for every key. A run of zeros is one 0 and its length. */
export function counts<Key extends string>(keys: readonly Key[]): Codec<Record<Key, number>> {
  const size = keys.length;
  return {
    write: (record, write) => {
      spend(KEY_COST * size);
      // A late game has hundreds of counts, so they are joined here, with no call for each.
      let tokens = "";
      let zeros = 0;
      for (let index = 0; index < size; index++) {
        const count = record[keys[index] as Key];
        if (count === 0) {
          zeros += 1;
        } else if (zeros === 0) {
          tokens += TOKENS[count] ?? tokenOf(count);
        } else {
          tokens += "a" + (TOKENS[zeros] ?? tokenOf(zeros)) + (TOKENS[count] ?? tokenOf(count));
          zeros = 0;
        }
      }
      write(zeros === 0 ? tokens : tokens + "a" + (TOKENS[zeros] ?? tokenOf(zeros)));
    },
    read: ({ next }) => {
      spend(KEY_COST * size);
      const record = {} as Record<Key, number>;
      for (let index = 0; index < size; index++) record[keys[index] as Key] = 0;
      for (let index = 0; index < size;) {
        const count = next(MAX_NUMBER);
        record[keys[index] as Key] = count;
        index += count > 0 ? 1 : Math.max(1, next(size));
      }
      return record;
    },
    layout: () => countsLayout(keys),
  };
}

export function text(maxLength: number): Codec<string> {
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
      for (let index = 0; index < length; index++) points[index] = next(MAX_CODE_POINT);
      return fromCodePoints(points);
    },
    layout: () => listLayout(numberLayout()),
  };
}
