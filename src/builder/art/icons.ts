import { readFileSync } from "node:fs";
import { element, type Svg } from "./svg";

interface IconSet {
  width: number;
  height: number;
  icons: Partial<Record<string, { body: string; width?: number; height?: number }>>;
}

let set: IconSet | undefined;

/** Draws a Fluent emoji centred on `x` and `y`. */
export function icon(name: string, x: number, y: number, size: number): Svg {
  set ??= JSON.parse(
    readFileSync(require.resolve("@iconify-json/fluent-emoji-flat/icons.json"), "utf8"),
  ) as IconSet;
  const found = set.icons[name];
  if (found === undefined) throw new Error(`There is no icon called ${name}.`);
  const viewBox = `0 0 ${found.width ?? set.width} ${found.height ?? set.height}`;
  return element("svg", { x: x - size / 2, y: y - size / 2, width: size, height: size, viewBox }, found.body);
}
