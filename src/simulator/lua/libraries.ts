// The Lua libraries that TTS offers. There is no require, load, io, debug or utf8.
import { type Fields, needFunction, needNumber } from "./arguments";
import { bit32Library } from "./bit32";
import { missingExceptions } from "./exceptions";
import { luck, seededRandom } from "./random";
import { limitThread } from "./scripts";
import { type Callback, FRAMES_PER_SECOND, world } from "./world";

const real = _G as unknown as Record<string, unknown>;

// prettier-ignore
const BASIC = [
  "assert", "error", "getmetatable", "ipairs", "next", "pairs", "rawequal", "rawget", "rawlen", "rawset",
  "select", "setmetatable", "tonumber", "tostring", "type", "_VERSION",
];
// prettier-ignore
const MATH = [
  "abs", "acos", "asin", "atan", "ceil", "cos", "deg", "exp", "floor", "fmod", "huge", "log", "max", "min", "modf",
  "pi", "rad", "sin", "sqrt", "tan",
];
// prettier-ignore
const STRING = [
  "byte", "char", "find", "format", "gmatch", "gsub", "len", "lower", "match", "rep", "reverse", "sub", "upper",
  "unicode",
];

/** 1 January 2026. The seed is added to this to give the starting time. */
const EPOCH = 1767225600;

function pick(library: unknown, names: readonly string[]): Fields {
  const copy: Fields = {};
  for (const name of names) copy[name] = (library as Fields)[name];
  return copy;
}

function mathLibrary(): Fields {
  const seeded = seededRandom(luck.seed);
  let next = (): number => (seeded() + (luck.noise.pop() ?? 0)) % 1;
  const random = (from: unknown, to: unknown): number => {
    if (from === undefined) return next();
    const low = to === undefined ? 1 : Math.floor(needNumber(from, "the lower bound"));
    const high = Math.floor(needNumber(to ?? from, "the upper bound"));
    if (high < low) throw "math.random: the interval is empty";
    return low + Math.floor(next() * (high - low + 1));
  };
  const randomseed = (seed: unknown): void => {
    next = seededRandom(needNumber(seed, "the seed"));
  };
  const pow = (base: number, exponent: number): number => base ** exponent;
  return { ...pick(math, MATH), atan2: (real.math as Fields).atan2 ?? math.atan, pow, random, randomseed };
}

function osLibrary(): Fields {
  const clock = (): number => world.frame / FRAMES_PER_SECOND;
  // As on MoonSharp, the time has a fraction.
  const now = (): number => EPOCH + (luck.seed % 100_000_000) + clock() + 0.25;
  const time = (date: unknown): unknown => (date === undefined ? now() : (os.time as Callback)(date));
  const date = (format: unknown, at: unknown): unknown =>
    (os.date as Callback)(format ?? "%c", Math.floor(needNumber(at ?? now(), "the time")));
  const difftime = (a: number, b: number): number => a - b;
  return { clock, time, date, difftime };
}

export function createThread(body: unknown): LuaThread {
  const thread = coroutine.create(needFunction(body, "the body of a coroutine"));
  limitThread(thread);
  return thread;
}

function coroutineLibrary(): Fields {
  const finish = (...results: unknown[]): LuaMultiReturn<unknown[]> => {
    if (results[0] !== true) error(tostring(results[1]), 0);
    return select(2, ...results);
  };
  const wrap = (body: unknown): Callback => {
    const thread = createThread(body);
    return (...values: unknown[]) => finish(...coroutine.resume(thread, ...values));
  };
  const resume = missingExceptions(coroutine.resume);
  return { ...pick(coroutine, ["running", "status", "yield"]), create: createThread, resume, wrap };
}

export function libraries(): Record<string, unknown> {
  return {
    ...pick(real, BASIC),
    pcall: missingExceptions(real.pcall),
    xpcall: missingExceptions(real.xpcall),
    bit32: real.bit32 ?? bit32Library(),
    unpack: table.unpack,
    math: mathLibrary(),
    string: pick(string, STRING),
    table: pick(table, ["concat", "insert", "pack", "remove", "sort", "unpack"]),
    os: osLibrary(),
    coroutine: coroutineLibrary(),
  };
}
