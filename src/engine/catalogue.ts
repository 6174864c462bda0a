import type { Message } from "./game";

/**
 * The words for every message of a union. Each entry is a function of that message's own values,
 * so a missing key, a surplus key or an unknown value is a compile error.
 */
export type Catalogue<M extends Message, Context> = {
  [Key in M["key"]]: (message: Extract<M, { key: Key }>, context: Context) => string;
};

export function phrase<M extends Message, Context>(
  catalogue: Catalogue<M, Context>,
  message: M,
  context: Context,
): string {
  const entries = catalogue as unknown as Record<M["key"], (message: M, context: Context) => string>;
  return entries[message.key as M["key"]](message, context);
}
