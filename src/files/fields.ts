// The fields that most data files have.
import { z } from "zod";

/** Reads an id in any letter case. */
export const fileId = z
  .string()
  .toLowerCase()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, "an id is a letter and up to 39 more letters, digits or hyphens")
  .refine((text) => !(text in Object.prototype), "this word cannot be an id");

/** Reads a line of text, and refuses the characters that TTS would take for markup. */
export function fileWords(maxLength: number): z.ZodType<string> {
  return z
    .string()
    .trim()
    .normalize()
    .min(1)
    .max(maxLength)
    .regex(
      /^[^[\]<>&"{}\p{C}]*$/u,
      'it must be one line, with no invisible character and none of [ ] < > & " { }',
    );
}
