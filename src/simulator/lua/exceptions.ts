// Exceptions from inside TTS are not Lua errors: `pcall` does not catch them, and they abort the callback.
import { conditions } from "./conditions";
import type { Callback } from "./world";

const NULL_REFERENCE = "Object reference not set to an instance of an object.";

/** The exception that is currently propagating out of a callback. */
let escaping: string | undefined;

export function crash(reason: string): never {
  escaping = `exception inside TTS: ${reason}`;
  error(escaping, 0);
}

/** Called at the end of a callback, since an exception propagates no further than that. */
export function stopException(): void {
  escaping = undefined;
}

/** Makes a call or a property access fail if a mishap requires it. */
export function failIfDue(className: string, name: string): void {
  if (conditions.broken[name] === true) error(NULL_REFERENCE, 0);
  const due = conditions.crash;
  // Lost timers have their own mishap, so `Wait` and `Time` fail here only if the mishap names the call.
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
