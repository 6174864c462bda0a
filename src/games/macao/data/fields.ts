// The fields that both data files have.
import { z } from "zod";
import { recordOf, sum } from "../../../engine/lists";
import { among, mapOf } from "../../../input/schema";
import { COLOURS, type Priced } from "./types";

const MAX_COST = 4;

export const id = z
  .string()
  .toLowerCase()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, "an id is a letter and up to 39 more letters, digits or hyphens")
  .refine((text) => !(text in Object.prototype), "this word cannot be an id");

/** TTS would read these characters as markup. */
export function words(maxLength: number): z.ZodType<string> {
  return z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .regex(/^[^[\]<>&"{}\p{C}]*$/u, 'it must be one line, with none of [ ] < > & " { }');
}

export const cubes = mapOf(COLOURS, z.int().min(0).max(9));

export const cost = cubes.transform((given, context): Priced => {
  const size = sum(COLOURS.map((colour) => given[colour] ?? 0));
  if (size < 1 || size > MAX_COST)
    context.addIssue({ code: "custom", message: `a cost is 1 to ${MAX_COST} cubes, not ${size}` });
  return { cost: recordOf(COLOURS, (colour) => given[colour] ?? 0), size };
});

/** The parts that are labelled as our own design, in lower case. */
export const provenance = z
  .record(z.string(), among(["printed", "partial", "sourced", "recalled", "own"]))
  .default({})
  .transform((labels) =>
    Object.keys(labels).flatMap((part) => (labels[part] === "own" ? [part.toLowerCase()] : [])),
  );
