/**
 * One Lua interpreter with one bundle loaded. Only strings pass in and out, so Lua never holds a host object.
 */
export interface LuaVm {
  /** Calls a function that the bundle exports. */
  call(name: string, ...texts: string[]): Promise<string>;
  close(): void;
}

export type StartVm = (bundle: string) => Promise<LuaVm>;
