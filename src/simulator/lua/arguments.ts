// Validates the arguments that a script passes. These checks are stricter than TTS's.
import { isPlayerColor, PLAYER_TINTS } from "../../tts/colors";
import type { Rgba, Xyz } from "../../tts/save";
import type { Callback } from "./world";

export type Fields = Record<string | number, unknown>;

function wrong(what: string, expected: string, value: unknown): never {
  throw `${what} must be ${expected}, not ${type(value)}`;
}

export function needString(value: unknown, what: string): string {
  return typeof value === "string" ? value : wrong(what, "a string", value);
}

/** TTS turns a number into text where it wants a string. */
export function needText(value: unknown, what: string): string {
  return typeof value === "number" ? tostring(value) : needString(value, what);
}

export function needNumber(value: unknown, what: string): number {
  if (typeof value !== "number") return wrong(what, "a number", value);
  if (!(Math.abs(value) < 1e300)) throw `${what} must be a finite number`;
  return value;
}

export function needBoolean(value: unknown, what: string): boolean {
  return typeof value === "boolean" ? value : wrong(what, "true or false", value);
}

export function needFunction(value: unknown, what: string): Callback {
  return typeof value === "function" ? (value as Callback) : wrong(what, "a function", value);
}

const keySets = setmetatable(new LuaTable<object, Partial<Record<string, boolean>> | undefined>(), {
  __mode: "k",
});

function keySet(keys: readonly string[]): Partial<Record<string, boolean>> {
  const known = keySets.get(keys);
  if (known !== undefined) return known;
  const set: Partial<Record<string, boolean>> = {};
  for (const key of keys) set[key] = true;
  keySets.set(keys, set);
  return set;
}

/** Requires a table. If `allowed` is given, any other key is an error. */
export function needTable(value: unknown, what: string, allowed?: readonly string[]): Fields {
  if (type(value) !== "table") return wrong(what, "a table", value);
  const fields = value as Fields;
  if (allowed !== undefined) {
    const known = keySet(allowed);
    for (const [key] of pairs(fields)) {
      if (known[key] !== true) throw `${what} has no field ${tostring(key)}`;
    }
  }
  return fields;
}

export function needStrings(value: unknown, what: string): string[] {
  return (needTable(value, what) as unknown as unknown[]).map((item) => needString(item, `each of ${what}`));
}

export function needVector(value: unknown, what: string): Xyz {
  const fields = needTable(value, what);
  return {
    x: needNumber(fields.x ?? fields[1], `x of ${what}`),
    y: needNumber(fields.y ?? fields[2], `y of ${what}`),
    z: needNumber(fields.z ?? fields[3], `z of ${what}`),
  };
}

export function needPlayerColor(value: unknown, what: string): string {
  if (!isPlayerColor(value)) throw `${what} must be a player colour, not ${tostring(value)}`;
  return value;
}

export function needColor(value: unknown, what: string): Rgba {
  if (isPlayerColor(value)) return { ...PLAYER_TINTS[value], a: 1 };
  const fields = needTable(value, what);
  return {
    r: needNumber(fields.r ?? fields[1], `r of ${what}`),
    g: needNumber(fields.g ?? fields[2], `g of ${what}`),
    b: needNumber(fields.b ?? fields[3], `b of ${what}`),
    a: needNumber(fields.a ?? fields[4] ?? 1, `a of ${what}`),
  };
}

export function copyDeep<T>(value: T): T {
  if (type(value) !== "table") return value;
  const copy: Fields = {};
  for (const [key, item] of pairs(value as Fields)) copy[key] = copyDeep(item);
  return setmetatable(copy, getmetatable(value as Fields)) as T;
}
