import { LUA_REGISTRYINDEX, LuaFactory, type LuaState, type LuaWasm } from "wasmoon";
import type { LuaVm, StartVm } from "./lua-vm";

/** wasmoon puts the program's path here, and aborts if that has a letter outside ASCII. */
const ENVIRONMENT = { _: "tablewright" };

/**
 * Collecting garbage half as often makes a table about 10% faster. The bundle's line numbers do not change.
 */
const LAZY_COLLECTOR = 'collectgarbage("incremental", 400, 400) ';

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

/** Lua seeds its table key order from the clock, so the clock is frozen here to keep runs deterministic. */
function newState(lua: LuaWasm): LuaState {
  const now = Date.now.bind(Date);
  Date.now = (): number => 0;
  const state = lua.luaL_newstate();
  Date.now = now;
  return state;
}

/** Uses only wasmoon's C API, because its object bridge would give Lua access to JavaScript. */
function start(lua: LuaWasm, bundle: string): LuaVm {
  const state = newState(lua);
  const { module } = lua;

  // Strings are copied to the heap in one go. wasmoon's bindings copy them byte by byte onto the C stack,
  // which a save would overflow.
  const withBytes = <T>(text: string, use: (pointer: number, length: number) => T): T => {
    const bytes = ENCODER.encode(text);
    const pointer = module._malloc(bytes.length + 1);
    module.HEAPU8.set(bytes, pointer);
    try {
      return use(pointer, bytes.length);
    } finally {
      module._free(pointer);
    }
  };
  const takeText = (): string => {
    const pointer = module.ccall("lua_tolstring", "number", ["number", "number", "number"], [state, -1, 0]);
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-conversion -- it is a bigint, whatever its type says
    const length = pointer === 0 ? 0 : Number(lua.lua_rawlen(state, -1));
    const text = DECODER.decode(module.HEAPU8.subarray(pointer, pointer + length));
    lua.lua_settop(state, 0);
    return text;
  };
  const check = (status: number): void => {
    if (status !== 0) throw new Error(`Lua: ${takeText()}`);
  };

  lua.luaL_openlibs(state);
  check(
    withBytes(LAZY_COLLECTOR + bundle, (pointer, length) =>
      lua.luaL_loadbufferx(state, pointer, length, "=bundle", "t"),
    ),
  );
  check(lua.lua_pcallk(state, 0, 1, 0, 0, null));
  lua.lua_setfield(state, LUA_REGISTRYINDEX, "exports");

  const call = (name: string, texts: string[]): string => {
    lua.lua_getfield(state, LUA_REGISTRYINDEX, "exports");
    lua.lua_getfield(state, -1, name);
    for (const text of texts)
      withBytes(text, (pointer, length) => lua.lua_pushlstring(state, pointer, length));
    check(lua.lua_pcallk(state, texts.length, 1, 0, 0, null));
    return takeText();
  };
  return {
    call: (name, ...texts) => Promise.resolve().then(() => call(name, texts)),
    close: () => {
      lua.lua_close(state);
    },
  };
}

/** Standard Lua 5.4 in WebAssembly. A browser must pass the module's URL, while Node finds it by itself. */
export function wasmoon(wasmAddress?: string): StartVm {
  let loading: Promise<LuaWasm> | undefined;
  return async (bundle) =>
    start(await (loading ??= new LuaFactory(wasmAddress, ENVIRONMENT).getLuaModule()), bundle);
}
