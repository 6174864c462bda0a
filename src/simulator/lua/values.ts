// The Vector and Color values that the API returns. Both can be indexed by name or by number.
import type { Rgba, Xyz } from "../../tts/save";
import { type Fields, needColor, needNumber, needVector } from "./arguments";

function indexedBy(names: readonly string[], className: string): (value: Fields, key: unknown) => unknown {
  return (value, key) => {
    const name = typeof key === "number" ? names[key - 1] : undefined;
    if (typeof key === "string" && !["x", "y", "z", "r", "g", "b", "a"].includes(key)) {
      throw `${className} has no ${key} in TTS, or the simulator does not model it`;
    }
    return name === undefined ? undefined : rawget(value, name);
  };
}

function combine(a: unknown, b: unknown, operate: (a: number, b: number) => number): Xyz {
  const widen = (value: unknown): Xyz =>
    typeof value === "number" ? { x: value, y: value, z: value } : needVector(value, "a vector");
  const left = widen(a);
  const right = widen(b);
  return vector({ x: operate(left.x, right.x), y: operate(left.y, right.y), z: operate(left.z, right.z) });
}

const add = (a: unknown, b: unknown): Xyz => combine(a, b, (left, right) => left + right);
const subtract = (a: unknown, b: unknown): Xyz => combine(a, b, (left, right) => left - right);
const multiply = (a: unknown, b: unknown): Xyz => combine(a, b, (left, right) => left * right);

const VECTOR: object = {
  __index: indexedBy(["x", "y", "z"], "Vector"),
  __add: add,
  __sub: subtract,
  __mul: multiply,
};
const COLOR: object = { __index: indexedBy(["r", "g", "b", "a"], "Color") };

export function vector({ x, y, z }: Xyz): Xyz {
  return setmetatable({ x, y, z }, VECTOR);
}

export function color({ r, g, b, a }: Rgba): Rgba {
  return setmetatable({ r, g, b, a: a ?? 1 }, COLOR);
}

function newVector(x: unknown, y: unknown, z: unknown): Xyz {
  if (type(x) === "table") return vector(needVector(x, "a vector"));
  return vector({ x: needNumber(x ?? 0, "x"), y: needNumber(y ?? 0, "y"), z: needNumber(z ?? 0, "z") });
}

function newColor(r: unknown, g: unknown, b: unknown, a: unknown): Rgba {
  return color(needColor(typeof r === "number" ? { r, g, b, a } : r, "a colour"));
}

export const valueGlobals = { Vector: newVector, Color: newColor };
