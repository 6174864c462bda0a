// MoonSharp never frees the keys of a weak table, so two plain tables take turns, and the older one is dropped.

export function recent<Key extends object, Value extends object | string>(
  size: number,
  make: (key: Key) => Value,
): (key: Key) => Value {
  let newer = new LuaMap<Key, Value>();
  let older = newer;
  let count = 0;
  const add = (key: Key): Value => {
    const value = older.get(key) ?? make(key);
    count += 1;
    if (count > size) {
      older = newer;
      newer = new LuaMap();
      count = 1;
    }
    newer.set(key, value);
    return value;
  };
  return (key) => newer.get(key) ?? add(key);
}
