// Validates parsed input, ignoring letter case. Errors give the location and the cause.
import { z } from "zod";
import { BadInput } from "./bad-input";

/** Returns the word that matches the value when case is ignored, or else the value unchanged. */
export function spelled<T>(value: T, words: readonly unknown[]): T | string {
  if (typeof value !== "string") return value;
  const lower = value.toLowerCase();
  return (
    words.find((word): word is string => typeof word === "string" && word.toLowerCase() === lower) ?? value
  );
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function withKeysSpelled(value: unknown, keys: readonly string[]): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [spelled(key, keys), item]))
    : value;
}

export function shown(value: unknown): string {
  const text = value === undefined ? "nothing" : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

/** Accepts one of the given values. In errors, `what` replaces a list that is too long to print. */
export function among<const Value extends string | number | boolean>(
  values: readonly Value[],
  what?: string,
): z.ZodType<Value> {
  const error = ({ input }: { input?: unknown }): string =>
    `${shown(input)} is not ${what ?? `one of ${values.join(", ")}`}`;
  return z.preprocess((value) => spelled(value, values), z.literal(values, { error }));
}

/** An object with no keys but these. */
export function only<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((value) => withKeysSpelled(value, Object.keys(shape)), z.strictObject(shape));
}

/** An object whose other keys are ignored. */
export function having<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((value) => withKeysSpelled(value, Object.keys(shape)), z.object(shape));
}

/** A map from some of these keys to values. */
export function mapOf<Key extends string, Value>(
  keys: readonly Key[],
  value: z.ZodType<Value>,
): z.ZodType<Partial<Record<Key, Value>>> {
  return only(Object.fromEntries(keys.map((key) => [key, value.optional()]))) as z.ZodType<
    Partial<Record<Key, Value>>
  >;
}

/** A union of object shapes, discriminated by one key. Pass `only` as `object` to reject unknown keys. */
export function oneShapeOf<Output>(
  key: string,
  shapes: Record<string, z.ZodRawShape>,
  object: typeof having = having,
): z.ZodType<Output> {
  const names = having({ [key]: among(Object.keys(shapes)) });
  const schemas = new Map(
    Object.entries(shapes).map(([name, shape]) => [name, object({ ...shape, [key]: among([name]) })]),
  );
  return z.unknown().transform((value, context) => {
    const named = names.safeParse(value);
    const fields = named.success ? schemas.get(named.data[key] ?? "")?.safeParse(value) : named;
    for (const { path, message } of fields?.error?.issues ?? [])
      context.addIssue({ code: "custom", path, message });
    return { ...named.data, ...fields?.data } as Output;
  });
}

/**
 * Parsing stops at the first error, since only one is shown and a million would exhaust memory. Zod's types
 * mark this option as internal.
 */
const FIRST_FAULT = { abortEarly: true } as z.core.ParseContext<z.core.$ZodIssue>;

export function checked<T>(schema: z.ZodType<T>, value: unknown, source: string, within = ""): T {
  const result = schema.safeParse(value, FIRST_FAULT);
  if (result.success) return result.data;
  const { path = [], message = "" } = result.error.issues[0] ?? {};
  const place = (
    within + path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("")
  ).replace(/^\./, "");
  const cause = message
    .replace(/[\r\n]/g, " ")
    .replace(/^Invalid input: /, "")
    .replace("received undefined", "but it is missing");
  throw new BadInput(
    `${source}: ${place === "" ? "" : `${place}: `}${cause.charAt(0).toLowerCase()}${cause.slice(1)}`,
  );
}

/** Reports a fault at a path within the value that is being read. */
export type Complain = (message: string, ...path: (string | number)[]) => void;

export function complaintsTo(context: z.RefinementCtx): Complain {
  return (message, ...path) => context.addIssue({ code: "custom", path, message });
}
