// The fields that both data files have.
import { recordOf, sum } from "tablewright";
import { among, having, mapOf, z } from "tablewright/tooling";
import { COLOURS, type Priced } from "./types";

export const id = z
  .string()
  .toLowerCase()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, "an id is a letter and up to 39 more letters, digits or hyphens")
  .refine((text) => !(text in Object.prototype), "this word cannot be an id");

/** Reads a line of text, and refuses the characters that TTS would take for markup. */
export function words(maxLength: number): z.ZodType<string> {
  return z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .regex(/^[^[\]<>&"{}\p{C}]*$/u, 'it must be one line, with none of [ ] < > & " { }');
}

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
