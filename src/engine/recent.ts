// Remembers something about each of the objects that were used last. recent-lua.ts is the same for Lua.

/** It gives what `make` gave for the same object before, as long as that is among the last `size` or so. */
export function recent<Key extends object, Value extends object | string>(
  _size: number,
  make: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    return value;
  };
}
