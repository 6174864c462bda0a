// The fields that both data files have.
import { recordOf, sum } from "tablewright";
import { among, having, mapOf, z } from "tablewright/tooling";
import { COLOURS, type Priced } from "./types";

export const cubes = mapOf(COLOURS, z.int().min(0).max(9));

export function cost(max: number): z.ZodType<Priced> {
  return cubes.transform((given, context): Priced => {
    const size = sum(COLOURS.map((colour) => given[colour] ?? 0));
    if (size < 1 || size > max)
      context.addIssue({ code: "custom", message: `a cost is 1 to ${max} cubes, not ${size}` });
    return { cost: recordOf(COLOURS, (colour) => given[colour] ?? 0), size };
  });
}

const label = among(["printed", "partial", "sourced", "recalled", "own"]).default("own");

/** Reads the provenance labels as true if any of these parts is our own design, or has no label. */
export function ownDesign(...parts: string[]): z.ZodType<boolean> {
  return having(Object.fromEntries(parts.map((part) => [part, label])))
    .transform((labels) => Object.values(labels).includes("own"))
    .default(true);
}
