// How a language makes lists, and sets one sentence after another.

export interface Conjunction {
  /** The word includes the spaces around it. */
  word: string;
  /**
   * Replaces the word before items with certain beginnings, as Spanish "y" becomes "e". The first match wins.
   */
  before?: readonly (readonly [beginning: string, word: string])[];
}

export interface Grammar {
  comma: string;
  and: Conjunction;
  or: Conjunction;
  /** The separator between two sentences. */
  space: string;
}

/** @noSelf */
export interface Joiners {
  /** "Ann, Bo and Cy". */
  all: (items: readonly string[]) => string;
  /** "Ann, Bo or Cy". */
  any: (items: readonly string[]) => string;
  /** "Ann, Bo, Cy". */
  commas: (items: readonly string[]) => string;
  /** Joins sentences, skipping empty ones. */
  sentences: (sentences: readonly string[]) => string;
}

export function joinersOf({ comma, and, or, space }: Grammar): Joiners {
  const list = ({ word, before }: Conjunction, items: readonly string[]): string => {
    const last = items[items.length - 1] ?? "";
    if (items.length < 2) return last;
    const other = before?.find(([beginning]) => last.startsWith(beginning));
    return items.slice(0, -1).join(comma) + (other?.[1] ?? word) + last;
  };
  return {
    all: (items) => list(and, items),
    any: (items) => list(or, items),
    commas: (items) => items.join(comma),
    sentences: (sentences) => sentences.filter((sentence) => sentence !== "").join(space),
  };
}
