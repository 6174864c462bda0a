// Calls the save's Lua. A script error is reported and never stops the simulator.
import { conditions } from "./conditions";
import { stopException } from "./exceptions";
import { meter } from "./meter";
import { type Callback, type Script, world } from "./world";

/** A script that runs this long in one call would freeze TTS for many seconds. */
const INSTRUCTION_LIMIT = 200_000_000;

/** MoonSharp has no `sethook`, so its host stops an endless script instead. */
const setHook = (debug as { sethook?: unknown }).sethook as Callback | undefined;

function stopEndlessScript(): void {
  // From here on every instruction of the script fails, so its own pcall cannot keep it going.
  setHook?.(stopEndlessScript, "", 1);
  if (debug.getinfo(2, "S")?.source?.startsWith("=script") === true) {
    throw "the script ran too long in one frame and was stopped";
  }
}

/** Hooks belong to one thread, so each coroutine needs its own. */
export function limitThread(thread: unknown): void {
  setHook?.(thread, stopEndlessScript, "", INSTRUCTION_LIMIT);
}

export interface Ran {
  ok: boolean;
  result?: unknown;
}

export function run(where: string, callback: Callback, ...values: unknown[]): Ran {
  if (world.scriptDepth === 0) setHook?.(stopEndlessScript, "", INSTRUCTION_LIMIT);
  world.scriptDepth += 1;
  const [ok, result] = pcall(meter.asScript(callback), ...values);
  world.scriptDepth -= 1;
  stopException();
  if (world.scriptDepth === 0) setHook?.();
  if (ok) return { ok, result };
  world.errors.push(`${where}: ${tostring(result)}`);
  return { ok };
}

export function functionOf(script: Script | undefined, name: string): Callback | undefined {
  const value: unknown = script === undefined ? undefined : rawget(script.globals, name);
  return typeof value === "function" ? (value as Callback) : undefined;
}

/** Calls a handler that a button or an element names. */
export function runHandler(script: Script | undefined, name: string, ...values: unknown[]): void {
  const handler = functionOf(script, name);
  if (handler === undefined) world.errors.push(`the handler ${name} does not exist`);
  else run(name, handler, ...values);
}

/** Returns how many times to deliver an event or a callback: once, unless a mishap drops or repeats it. */
export function deliveries(name: string): number {
  if (conditions.lost[name] !== true) return conditions.repeatsEvents ? 2 : 1;
  conditions.lost[name] = undefined;
  return 0;
}

/** Calls a callback that the script passed to TTS. A mishap may drop or repeat the call. */
export function callBack(name: string, callback: Callback, ...values: unknown[]): void {
  for (let left = deliveries(name); left > 0; left--) run(name, callback, ...values);
}

/** Raises an event in every script, and returns whether any of them returned `answer`. */
export function isAnswered(answer: boolean, event: string, ...values: unknown[]): boolean {
  let answered = false;
  for (let left = deliveries(event); left > 0; left--) {
    for (const script of world.scripts) {
      const handler = script.owner?.destroyedAt === undefined ? functionOf(script, event) : undefined;
      if (handler !== undefined && run(event, handler, ...values).result === answer) answered = true;
    }
  }
  return answered;
}

/** Raises an event in every script. Returns false if any of them vetoed it. */
export function fire(event: string, ...values: unknown[]): boolean {
  return !isAnswered(false, event, ...values);
}
