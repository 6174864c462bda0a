// Most counts are the same after a move as before, so they are compared, which is far cheaper than encoding them.
import { type Codec, encode } from "./codec";
import { recent } from "./recent";

type Counts = Record<string, number>;
type Comparison = (one: Counts, other: Counts) => boolean;
type Eight = [string, string, string, string, string, string, string, string];

const RECORDS_REMEMBERED = 32;
const GROUP = 8;

/** A loop over single keys would cost three times as much. Past the last key, the group's first stands in. */
function comparison(keys: readonly string[], first: number): Comparison {
  const group = [0, 1, 2, 3, 4, 5, 6, 7].map((offset) => keys[first + offset] ?? keys[first]);
  const [a, b, c, d, e, f, g, h] = group as Eight;
  // prettier-ignore
  return (x, y) =>
    x[a] === y[a] && x[b] === y[b] && x[c] === y[c] && x[d] === y[d] &&
    x[e] === y[e] && x[f] === y[f] && x[g] === y[g] && x[h] === y[h];
}

function cachingEncoder(keys: readonly string[], codec: Codec<Counts>): (counts: Counts) => string {
  const comparisons: Comparison[] = [];
  for (let first = 0; first < keys.length; first += GROUP) comparisons.push(comparison(keys, first));
  const lastOf = recent<Counts, { copy: Counts; text: string }>(RECORDS_REMEMBERED, () => ({
    copy: {},
    text: "",
  }));
  return (counts) => {
    const last = lastOf(counts);
    const { copy } = last;
    for (const isSame of comparisons) {
      if (!isSame(counts, copy)) {
        last.text = encode(codec, counts);
        for (const key of keys) copy[key] = counts[key] as number;
        break;
      }
    }
    return last.text;
  };
}

export function countsWriter(keys: readonly string[], codec: Codec<Counts>): Codec<Counts>["write"] {
  // It is made on first use, since a load has no time to spare.
  let textOf: ((counts: Counts) => string) | undefined;
  return (counts, write) => write((textOf ??= cachingEncoder(keys, codec))(counts));
}
