// Every callback from TTS runs inside a guard, so that one failure never stops the table.
import { forgetPeople } from "./platform";

/**
 * Runs `action`, and returns false if that raised an error. `failed` then runs at once. An exception from
 * inside TTS ends the whole callback, so the guard never returns, and `failed` runs in the next frame.
 */
export type Guard = (action: () => void, failed?: () => void) => boolean;

/** TTS prints the exception itself, and tells a script nothing about it. */
const EXCEPTION = "an exception inside TTS";

export function newGuard(report: (problem: string) => void): Guard {
  const guard: Guard = (action, failed) => {
    forgetPeople();
    // `pcall` misses an exception, so a timer is set first. It runs only if the line that stops it is not
    // reached.
    const watchdog = Wait.frames(() => fail(EXCEPTION, failed), 1);
    const [ok, problem] = pcall(action);
    Wait.stop(watchdog);
    if (!ok) fail(tostring(problem), failed);
    return ok;
  };
  const fail = (problem: string, failed: (() => void) | undefined): void => {
    // Reporting calls TTS, which could throw another exception. This timer makes sure that `failed` still
    // runs.
    const next = failed === undefined ? undefined : Wait.frames(() => guard(failed), 1);
    pcall(report, problem);
    if (failed === undefined || next === undefined) return;
    Wait.stop(next);
    guard(failed);
  };
  return guard;
}
