// A game's data as Lua. Its many cards all have the same keys, so those are written once, in a function.
import { isObject } from "../../files/schema";
import { keyOf, luaLiteral } from "../../simulator/client/lua-literal";

/** A function is longer than a few objects, and costs a call for each. */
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

/** A statement on one line that sets a global. */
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
