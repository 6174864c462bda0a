// The objects that scripts see. Anything that TTS does not offer is an error, and so is a colon call.
import { failIfDue } from "./exceptions";
import { meter } from "./meter";
import type { Callback } from "./world";

/** @noSelf */
export interface Member<Subject> {
  get: (subject: Subject) => unknown;
  set?: (subject: Subject, value: unknown) => void;
}

export type Method<Subject> = (subject: Subject, ...values: unknown[]) => unknown;

/** @noSelf */
export interface ApiClass<Subject> {
  /** Its name in api.json. */
  name: string;
  members: Record<string, Member<Subject>>;
  methods: Record<string, Method<Subject>>;
  /** Throws if the subject may no longer be used. */
  guard?: (subject: Subject, key: string) => void;
}

/** Every API name that the simulator implements, by class, so that a test can check them against api.json. */
export const offered: Record<string, string[]> = {};

const subjects = setmetatable(new LuaTable<object, unknown>(), { __mode: "k" });
const classNames = setmetatable(new LuaTable<object, string>(), { __mode: "k" });

function offer(className: string, names: Record<string, unknown>): void {
  const list = offered[className] ?? [];
  for (const [name] of pairs(names)) list.push(name);
  offered[className] = list;
}

export function apiClass<Subject>(definition: ApiClass<Subject>): ApiClass<Subject> {
  offer(definition.name, definition.members);
  offer(definition.name, definition.methods);
  return definition;
}

/** Global functions, which have no class. */
export function apiFunctions(functions: Record<string, Callback>): Record<string, Callback> {
  offer("globalFunctions", functions);
  const guarded: Record<string, Callback> = {};
  for (const [name, run] of pairs(functions)) {
    const call: Callback = (...values) => {
      failIfDue("globalFunctions", name);
      return run(...values);
    };
    guarded[name] = meter.asHost(call);
  }
  return guarded;
}

export function expose<Subject>(api: ApiClass<Subject>, subject: Subject): object {
  const handle = {};
  const bound: Partial<Record<string, Callback>> = {};

  const bind = (key: string, method: Method<Subject>): Callback => {
    return (first: unknown, ...rest: unknown[]): unknown => {
      if (rawequal(first, handle)) throw `${api.name}.${key} takes a dot, not a colon`;
      api.guard?.(subject, key);
      failIfDue(api.name, key);
      return method(subject, first, ...rest);
    };
  };
  const read = (_handle: object, key: string): unknown => {
    api.guard?.(subject, key);
    const method = api.methods[key];
    if (method !== undefined) return (bound[key] ??= meter.asHost(bind(key, method)));
    const member = api.members[key];
    if (member === undefined)
      throw `${api.name} has no ${tostring(key)} in TTS, or the simulator does not model it`;
    failIfDue(api.name, key);
    return member.get(subject);
  };
  const write = (_handle: object, key: string, value: unknown): void => {
    api.guard?.(subject, key);
    const set = api.members[key]?.set;
    if (set === undefined) throw `${api.name}.${tostring(key)} cannot be set`;
    failIfDue(api.name, key);
    set(subject, value);
  };

  subjects.set(handle, subject);
  classNames.set(handle, api.name);
  const metatable: object = {
    __index: meter.asHost(read),
    __newindex: meter.asHost(write),
    __metatable: false,
  };
  return setmetatable(handle, metatable);
}

/** The class of a value, if it is one of TTS's objects. */
export function classOf(value: unknown): string | undefined {
  return type(value) === "table" ? classNames.get(value as object) : undefined;
}

export function subjectOf(handle: unknown): unknown {
  return subjects.get(handle as object);
}
