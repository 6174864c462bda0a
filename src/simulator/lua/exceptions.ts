// Exceptions from inside TTS. They are no Lua errors: `pcall` misses them, and they end the whole callback.
import { conditions } from "./conditions";
import type { Callback } from "./world";

const NULL_REFERENCE = "Object reference not set to an instance of an object.";

/** The exception that is on its way out of a callback. */
let escaping: string | undefined;

export function crash(reason: string): never {
  escaping = `exception inside TTS: ${reason}`;
  error(escaping, 0);
}

/** Called where a callback ends, which is as far as an exception gets. */
export function stopException(): void {
  escaping = undefined;
}

/** Lets a call or the use of a property fail, if a mishap says that it does. */
export function failIfDue(className: string, name: string): void {
  if (conditions.broken[name] === true) error(NULL_REFERENCE, 0);
  const due = conditions.crash;
  // A timer that cannot be set is the mishap of lost callbacks, so the clock fails here only when it is named.
  if (
    due === undefined ||
    (due.name === undefined ? className === "Wait" || className === "Time" : due.name !== name)
  )
    return;
  due.skip -= 1;
  if (due.skip >= 0) return;
  conditions.crash = undefined;
  crash(`${name}: ${NULL_REFERENCE}`);
}

function unlessEscaping(...results: unknown[]): LuaMultiReturn<unknown[]> {
  if (escaping !== undefined) error(escaping, 0);
  return select(1, ...results);
}

/** Wraps `pcall`, or another function that catches errors, so that an exception passes through it. */
export function missingExceptions(catcher: unknown): Callback {
  const call = catcher as (...values: unknown[]) => LuaMultiReturn<unknown[]>;
  return (...values: unknown[]) => unlessEscaping(...call(...values));
}
