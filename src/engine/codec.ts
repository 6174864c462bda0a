// The stored form of all data: a run of whole numbers, each written as an optional decimal count of 52s
// and one letter. It is short, ASCII, and alike on every runtime. TTS's JSON is slow and garbles names.
import { asciiLength, codePoints, digitsToNumber, fromCodePoints, tokenizer } from "./characters";
import { at, range, recordOf } from "./lists";

const LETTERS = range(52).map((index) => fromCodePoints([index < 26 ? 97 + index : 39 + index]));
const LETTER_VALUES: Partial<Record<string, number>> = recordOf(LETTERS, (_letter, index) => index);

export const MAX_NUMBER = 2147483647;

export type Write = (value: number) => void;

/** @noSelf */
export interface Reader {
  /** The next number. One that is missing or above `max` spoils the reading and gives 0. */
  next: (max: number) => number;
  spoil: () => void;
}

/** Reading never throws, and gives a value of the right type even from spoilt text. @noSelf */
export interface Codec<T> {
  write: (value: T, write: Write) => void;
  read: (reader: Reader) => T;
}

export function encode<T>(codec: Codec<T>, value: T): string {
  const tokens: string[] = [];
  let count = 0;
  codec.write(value, (number) => {
    tokens[count] = LETTERS[number] ?? `${Math.floor(number / 52)}${at(LETTERS, number % 52)}`;
    count += 1;
  });
  return tokens.join("");
}

interface Source extends Reader {
  spoilt: boolean;
  /** Characters not yet read. The tokenizer passes over junk, which shows here. */
  unread: number;
}

function open(text: string): Source {
  const nextToken = tokenizer(text);
  const source: Source = {
    spoilt: false,
    unread: asciiLength(text),
    spoil: () => {
      source.spoilt = true;
    },
    next: (max) => {
      const token = source.spoilt ? undefined : nextToken();
      if (token !== undefined) {
        const digits = token[0];
        const length = digits === "" ? 0 : asciiLength(digits);
        const value = (length === 0 ? 0 : digitsToNumber(digits) * 52) + (LETTER_VALUES[token[1]] ?? max + 1);
        source.unread -= length + 1;
        if (length <= 8 && value <= max) return value;
      }
      source.spoilt = true;
      return 0;
    },
  };
  return source;
}

/** The value, if the text is exactly one such value. */
export function decode<T>(codec: Codec<T>, text: string): T | undefined {
  const source = open(text);
  const value = codec.read(source);
  return source.spoilt || source.unread !== 0 ? undefined : value;
}

/** The values, if the text is nothing but such values, one after another. */
export function decodeAll<T>(codec: Codec<T>, text: string): T[] | undefined {
  const source = open(text);
  const values: T[] = [];
  let count = 0;
  while (source.unread > 0 && !source.spoilt) {
    values[count] = codec.read(source);
    count += 1;
  }
  return source.spoilt ? undefined : values;
}

export function upTo(max: number): Codec<number> {
  return {
    write: (value, write) => {
      write(value);
    },
    read: (reader) => reader.next(max),
  };
}

export const whole = upTo(MAX_NUMBER);

export function between(min: number, max: number): Codec<number> {
  return {
    write: (value, write) => {
      write(value - min);
    },
    read: (reader) => reader.next(max - min) + min,
  };
}

/** Stored by position: add new values at the end of the list only. */
export function oneOf<T extends string | number | boolean>(values: readonly T[]): Codec<T> {
  const positions = new Map<T, number>();
  values.forEach((value, index) => positions.set(value, index));
  const last = values.length - 1;
  return {
    write: (value, write) => {
      const position = positions.get(value);
      if (position === undefined) throw `cannot store ${String(value)}`;
      write(position);
    },
    read: (reader) => at(values, reader.next(last)),
  };
}

export const flag: Codec<boolean> = {
  write: (value, write) => {
    write(value ? 1 : 0);
  },
  read: (reader) => reader.next(1) === 1,
};

export function list<T>(item: Codec<T>, maxLength: number): Codec<T[]> {
  return {
    write: (values, write) => {
      write(values.length);
      for (const value of values) item.write(value, write);
    },
    read: (reader) => {
      const values: T[] = [];
      const length = reader.next(maxLength);
      for (let index = 0; index < length; index++) values[index] = item.read(reader);
      return values;
    },
  };
}

export function optional<T>(item: Codec<T>): Codec<T | undefined> {
  return {
    write: (value, write) => {
      write(value === undefined ? 0 : 1);
      if (value !== undefined) item.write(value, write);
    },
    read: (reader) => (reader.next(1) === 1 ? item.read(reader) : undefined),
  };
}

type Field<T> = { [Key in keyof T]-?: readonly [Key, Codec<T[Key]>] }[keyof T];

/** Fields are stored in the order listed. Leaving one out is a compile error. */
export function struct<T extends object>(): <const Fields extends readonly Field<T>[]>(
  fields: Fields & (keyof T extends Fields[number][0] ? unknown : "a field is missing"),
) => Codec<T> {
  return (typedFields) => {
    const fields = typedFields as readonly (readonly [keyof T, Codec<T[keyof T]>])[];
    return {
      write: (value, write) => {
        for (const field of fields) field[1].write(value[field[0]], write);
      },
      read: (reader) => {
        const value = {} as T;
        for (const field of fields) value[field[0]] = field[1].read(reader);
        return value;
      },
    };
  };
}

/** A count for every key. Only those above 0 take room. */
export function counts<Key extends string>(keys: readonly Key[]): Codec<Record<Key, number>> {
  const size = keys.length;
  return {
    write: (record, write) => {
      let position = 0;
      for (const key of keys) {
        position += 1;
        if (record[key] > 0) {
          write(position);
          write(record[key]);
        }
      }
      write(0);
    },
    read: (reader) => {
      const record = {} as Record<Key, number>;
      for (const key of keys) record[key] = 0;
      for (let position = reader.next(size); position > 0; position = reader.next(size)) {
        record[at(keys, position - 1)] = reader.next(MAX_NUMBER);
      }
      return record;
    },
  };
}

export function text(maxLength: number): Codec<string> {
  const points = list(upTo(0x10ffff), maxLength);
  return {
    write: (value, write) => {
      points.write(codePoints(value), write);
    },
    read: (reader) => fromCodePoints(points.read(reader)),
  };
}
