// The stored form of all data: a run of whole numbers, each written as an optional decimal count of 52s
// and one letter. It is short, ASCII, and alike on every runtime. TTS's JSON is slow and garbles names.
import { asciiLength, fields, numbersIn } from "./characters";
import { spend } from "./work-budget";

const LETTERS = fields(
  "a b c d e f g h i j k l m n o p q r s t u v w x y z A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
  " ",
);
const LETTER_VALUES: Partial<Record<string, number>> = {};
/** Caches the tokens of small numbers. It starts with the single letters and grows on demand. */
const TOKENS: Partial<Record<number | string, string>> = {};
for (let value = 0; value < 52; value++) {
  const letter = LETTERS[value] ?? "";
  LETTER_VALUES[letter] = value;
  TOKENS[value] = letter;
}

export const MAX_NUMBER = 2147483647;
const MISSING = Infinity;

/** The approximate instruction counts for reading one character, and for one key of `counts`. */
const READING_COST = 28;
const KEY_COST = 60;

/** Takes a number, or the tokens of several. */
export type Write = (value: number | string) => void;

/** @noSelf */
export interface Reader {
  /** Returns the next number. If it is missing or above `max`, this returns 0 and the whole read fails. */
  next: (max: number) => number;
  hasMore: () => boolean;
}

/** Reading never throws, and gives a value of the right type even from corrupt text. @noSelf */
export interface Codec<T> {
  write: (value: T, write: Write) => void;
  read: (reader: Reader) => T;
}

/** Counters such as the number of moves pass this early in a long evening, and the cache then stops growing. */
const MAX_REMEMBERED = 1000;

function tokenOf(value: number | string): string {
  if (typeof value === "string") return value;
  const token = `${Math.floor(value / 52)}${LETTERS[value % 52] as string}`;
  if (value <= MAX_REMEMBERED) TOKENS[value] = token;
  return token;
}

export function encode<T>(codec: Codec<T>, value: T): string {
  // Save sections are short, and on MoonSharp concatenating short text is cheaper than filling a table.
  let text = "";
  codec.write(value, (number) => {
    text += TOKENS[number] ?? tokenOf(number);
  });
  return text;
}

/** Reads the text with `use`. Returns undefined if any number is left over, missing or too large. */
function read<T>(text: string, use: (reader: Reader) => T): T | undefined {
  spend(READING_COST * asciiLength(text));
  const numbers = numbersIn(text, LETTER_VALUES, TOKENS);
  if (numbers === undefined) return undefined;
  const count = numbers.length;
  // A failed read moves the position past the end, so that the final check fails.
  let position = 0;
  const reader: Reader = {
    next: (max) => {
      position += 1;
      const value = numbers[position - 1] ?? MISSING;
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

/**
 * Stores a count for every key. A run of zeros is stored as one 0 and its length. The loops count from 1, as
 * Lua's lists do, which spares an addition for each key.
 */
export function countsCodec<Key extends string>(keys: readonly Key[]): Codec<Record<Key, number>> {
  const size = keys.length;
  return {
    write: (record, write) => {
      spend(KEY_COST * size);
      // A late game has hundreds of counts, so they are joined here, with no call for each.
      let tokens = "";
      let zeros = 0;
      for (let place = 1; place <= size; place++) {
        const count = record[keys[place - 1] as Key];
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
      let zerosEnd = 0;
      for (let place = 1; place <= size; place++) {
        if (place < zerosEnd) {
          record[keys[place - 1] as Key] = 0;
        } else {
          const count = next(MAX_NUMBER);
          record[keys[place - 1] as Key] = count;
          if (count === 0) zerosEnd = place + next(size);
        }
      }
      return record;
    },
  };
}
