// JSON for the replies, and TTS's own `JSON` with its quirks.
import { type Fields, needString } from "./arguments";
import { character, Scanner, utf8Bytes } from "./scanner";
import { apiClass, classOf, expose } from "./strict";

/** The metatable of a table that was `{}` in the save, so that it is not written back as `[]`. */
export const EMPTY_OBJECT: object = {};

const MAX_DEPTH = 200;

const ESCAPES: Partial<Record<string, string>> = { '"': '\\"', "\\": "\\\\" };
for (let code = 0; code < 32; code++) ESCAPES[string.char(code)] = string.format("\\u%04x", code);

function quote(text: string): string {
  // eslint-disable-next-line no-restricted-syntax -- each match is looked up, so a wide character stays
  const [escaped] = string.gsub(text, '[%c"\\]', ESCAPES as Record<string, string>);
  return `"${escaped}"`;
}

/** Returns the largest key if all keys are positive integers, which is how TTS recognises an array. */
function arrayLength(fields: Fields): number | undefined {
  let length = 0;
  for (const [key] of pairs(fields)) {
    if (typeof key !== "number" || key < 1 || key !== Math.floor(key)) return undefined;
    if (key > length) length = key;
  }
  return length === 0 && getmetatable(fields) === EMPTY_OBJECT ? undefined : length;
}

/** The metatable of an immutable table, which caches the table's JSON. */
interface Frozen {
  isFrozen?: true;
  json?: string;
}

export function frozen<Value extends object>(value: Value): Value {
  const memory: Frozen = { isFrozen: true };
  setmetatable(value, memory as object);
  return value;
}

const MAX_REMEMBERED = 20000;
let plain = new LuaTable<AnyNotNil, string | undefined>();
let remembered = 0;

/** Results are cached, since the same names, positions and keys occur in every reply. */
function encodePlain(value: string | number | boolean): string {
  if (typeof value === "number" && !(Math.abs(value) < math.huge)) return "null";
  remembered = (remembered + 1) % MAX_REMEMBERED;
  if (remembered === 0) plain = new LuaTable();
  // Lua treats 1 and 1.0 as the same cache key, so both must print the same.
  const isWhole = typeof value === "number" && value === Math.floor(value) && Math.abs(value) < 1e14;
  const json =
    typeof value === "string" ? quote(value) : isWhole ? string.format("%.0f", value + 0) : tostring(value);
  plain.set(value, json);
  return json;
}

function encodeTable(fields: Fields, depth: number): string {
  if (depth > MAX_DEPTH) throw "JSON cannot encode a table that holds itself";
  const parts: string[] = [];
  const length = arrayLength(fields);
  if (length !== undefined) {
    for (let index = 0; index < length; index++) {
      const item = rawget(fields, index + 1);
      parts[index] = plain.get(item as AnyNotNil) ?? encodeJson(item, depth + 1);
    }
    return `[${table.concat(parts, ",")}]`;
  }
  let count = 0;
  for (const [key, item] of pairs(fields)) {
    const name = typeof key === "string" ? (plain.get(key) ?? encodePlain(key)) : quote(tostring(key));
    parts[count] = name + ":" + (plain.get(item) ?? encodeJson(item, depth + 1));
    count += 1;
  }
  // Standard Lua iterates over keys in a different order on each run, but the output must be deterministic.
  table.sort(parts);
  return `{${table.concat(parts, ",")}}`;
}

export function encodeJson(value: unknown, depth = 0): string {
  if (value === undefined) return "null";
  if (type(value) !== "table") {
    if (typeof value === "string" || typeof value === "number" || typeof value === "boolean")
      return encodePlain(value);
    throw `JSON cannot encode ${type(value)}`;
  }
  const memory = getmetatable(value as object) as Frozen | false | undefined;
  if (memory === undefined) return encodeTable(value as Fields, depth);
  if (classOf(value) !== undefined) throw `JSON cannot encode ${classOf(value) ?? ""}`;
  return memory !== false && memory.isFrozen === true
    ? (memory.json ??= encodeTable(value as Fields, depth))
    : encodeTable(value as Fields, depth);
}

const UNESCAPES: Partial<Record<string, string>> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

function readEscape(scanner: Scanner): string {
  if (!scanner.accept("u")) {
    const letter = scanner.next();
    return UNESCAPES[letter] ?? letter;
  }
  const point = tonumber(scanner.next(4), 16) ?? scanner.fail("a bad \\u escape");
  // TTS writes the UTF-8 bytes as characters of their own, which garbles the text.
  return table.concat(utf8Bytes(point).map((byte) => character(byte)));
}

function readString(scanner: Scanner): string {
  const parts: string[] = [];
  scanner.expect('"');
  for (let count = 0; !scanner.accept('"'); count++) {
    parts[count] = scanner.accept("\\") ? readEscape(scanner) : scanner.next();
  }
  return table.concat(parts);
}

function readTable(scanner: Scanner, closer: string, readKey: (count: number) => string | number): Fields {
  const fields: Fields = {};
  scanner.skipSpace();
  for (let count = 1; !scanner.accept(closer); count++) {
    if (count > 1) scanner.expect(",");
    scanner.skipSpace();
    const key = readKey(count);
    // A null leaves a hole.
    fields[key] = readValue(scanner);
    scanner.skipSpace();
  }
  return fields;
}

function readValue(scanner: Scanner): unknown {
  scanner.skipSpace();
  if (scanner.sees('"')) return readString(scanner);
  if (scanner.accept("[")) return readTable(scanner, "]", (count) => count);
  if (scanner.accept("{")) {
    return readTable(scanner, "}", () => {
      const key = readString(scanner);
      scanner.skipSpace();
      scanner.expect(":");
      return key;
    });
  }
  if (scanner.accept("true")) return true;
  if (scanner.accept("false")) return false;
  if (scanner.accept("null")) return undefined;
  return tonumber(scanner.takeAmong("0123456789+-.eE")) ?? scanner.fail("a value is expected");
}

const jsonApi = apiClass<undefined>({
  name: "JSON",
  members: {},
  methods: {
    encode: (_, value) => encodeJson(value),
    encode_pretty: (_, value) => encodeJson(value),
    decode: (_, text) => {
      const scanner = new Scanner(needString(text, "the text of JSON.decode"), "JSON");
      if (scanner.peek() === "") return undefined;
      const value = readValue(scanner);
      scanner.skipSpace();
      return scanner.peek() === "" ? value : scanner.fail("the text goes on");
    },
  },
});

export const jsonGlobals = { JSON: expose(jsonApi, undefined) };
