// Writes a game's data as Lua. Many cards have the same keys, so a constructor function lists them once.
import { isObject } from "../../files/schema";
import { keyOf, luaLiteral } from "../../simulator/client/lua-literal";

/** A constructor adds code and a call per object, so it pays off only for at least this many objects. */
const WORTHWHILE = 25;

function fieldsOf(value: Record<string, unknown>): [string, unknown][] {
  return Object.entries(value).filter(([, item]) => item !== undefined);
}

function shapeOf(value: Record<string, unknown>): string {
  return fieldsOf(value)
    .map(([key], index) => `${keyOf(key)}=v${index}`)
    .join();
}

function objectsIn(value: unknown): Record<string, unknown>[] {
  if (isObject(value)) return [value, ...Object.values(value).flatMap(objectsIn)];
  return Array.isArray(value) ? value.flatMap(objectsIn) : [];
}

/** Returns a one-line Lua statement that assigns the data to a global. */
export function dataStatement(global: string, data: unknown): string {
  const all = objectsIn(data).map(shapeOf);
  const shapes = [...new Set(all)].filter(
    (shape) => all.filter((each) => each === shape).length >= WORTHWHILE,
  );
  const written = (value: unknown): string => {
    if (Array.isArray(value)) return `{${value.map(written).join()}}`;
    if (!isObject(value)) return luaLiteral(value);
    const maker = shapes.indexOf(shapeOf(value));
    const items = fieldsOf(value).map(([key, item]) => (maker < 0 ? `${keyOf(key)}=` : "") + written(item));
    return maker < 0 ? `{${items.join()}}` : `m${maker}(${items.join()})`;
  };
  const makers = shapes.map(
    (shape, index) =>
      `local function m${index}(${shape.match(/(?<==)v\d+/g)?.join() ?? ""})return{${shape}}end `,
  );
  return `do ${makers.join("")}${global} = ${written(data)} end`;
}
