/** Builds a map for a scenario's summary, omitting the keys whose value is undefined or 0. */
export function sparse<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value | undefined,
): Record<string, Value> {
  return Object.fromEntries(
    keys.flatMap((key) => {
      const value = valueOf(key);
      return value === undefined || value === 0 ? [] : [[key, value] as const];
    }),
  );
}
