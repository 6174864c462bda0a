// Small changes to a clean input, for the tests of our parsers.
import fc from "fast-check";

const ODD_TEXTS = [...Array.from('abcZ09:=.{}[]"\\, 本'), "", "", "99999999999"];

const oddValue = fc.oneof(
  fc.constantFrom<unknown>(
    undefined,
    null,
    -1,
    0,
    1.5,
    7,
    1e21,
    "",
    "__proto__",
    "constructor",
    "本",
    [],
    [[]],
    {},
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Generates copies of a text that are truncated or have a few characters replaced. */
export function editsOf(text: string): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat(text.length - 1));
  const replaced = fc
    .tuple(place, fc.constantFrom(...ODD_TEXTS), fc.nat(2))
    .map(([start, inserted, removed]) => text.slice(0, start) + inserted + text.slice(start + removed));
  return fc.oneof(
    { arbitrary: replaced, weight: 11 },
    { arbitrary: place.map((end) => text.slice(0, end)), weight: 1 },
  );
}

/** Generates copies in which one value, at any depth, is removed or replaced by an odd one. */
function changesOf(value: unknown): fc.Arbitrary<unknown> {
  const entries =
    typeof value === "object" && value !== null ? Object.entries(value as Record<string, unknown>) : [];
  if (entries.length === 0) return oddValue;
  const deeper = fc
    .noBias(fc.constantFrom(...entries))
    .chain(([key, item]) =>
      changesOf(item).map((changed) => Object.assign(structuredClone(value as object), { [key]: changed })),
    );
  return fc.oneof({ arbitrary: deeper, weight: 7 }, { arbitrary: oddValue, weight: 1 });
}

/** Generates corrupt JSON from a value, by editing either the text or the data. */
export function spoiltJson(clean: unknown): fc.Arbitrary<string> {
  const changed = changesOf(clean).map((value) => JSON.stringify(value ?? null));
  return fc.oneof(
    { arbitrary: changed, weight: 2 },
    { arbitrary: editsOf(JSON.stringify(clean)), weight: 1 },
  );
}
