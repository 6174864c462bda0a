import { join } from "node:path";
import { folderNamed, GAME_IDS, gameNamed } from "../games";
import { tableBundle } from "./bundles";
import { compact } from "./compact";
import { compile } from "./compile";
import { cureForMoonSharp } from "./cures";
import { withFewerLocals } from "./locals";

test("every bare local gets its nil, and text in strings is left alone", () => {
  const { lua, faults } = cureForMoonSharp(
    'local a, b\nlocal s = "é local x goto y" do local c end local function f() end',
  );
  expect(lua).toBe(
    'local a, b = nil, nil\nlocal s = "é local x goto y" do local c = nil end local function f() end',
  );
  expect(faults).toEqual([]);
});

test.each(GAME_IDS)("the script of %s needs no further cure, the compiler's library included", async (id) => {
  const lua = await tableBundle(gameNamed(id));
  expect(lua).toContain("_AMap=");
  expect(cureForMoonSharp(lua)).toEqual({ lua, faults: [] });
  // Standard Lua has these and TTS does not, or the other way round. Only engine/bits-lua.ts may use one.
  expect(lua.match(/\bbit32\b|\b(utf8|debug|io)\.|\bload\(\s*"/g)).toEqual(["bit32"]);
});

test("compacting keeps strings, line numbers and meaning", () => {
  expect(compact('local total = {total = 1}\n    x = a - -1, "b = total", total.total .. d ~= total')).toBe(
    'local b={total=1}\nx=a - -1,"b = total",b.total..d~=b',
  );
  expect(compact("x = 1 .. a .. 2 .. b .. ... .. c - d")).toBe("x=1 .. a .. 2 .. b .. ... .. c-d");
  expect(compact("local print = print do local gone end function print:m() return self, gone end")).toBe(
    "local a=print do local b end function a:m()return self,gone end",
  );
});

test.each([
  ["local a = nil\nlocal b = nil\nb = t.b\na = t.a", "\n\nlocal b, a = t.b,\nt.a"],
  ["local a = t.a\nlocal b = u.b\nlocal c = u.c", "local a = t.a\nlocal b, c = u.b,\nu.c"],
])("locals are declared late and together, on the same lines: %j", (lua, fewer) => {
  expect(withFewerLocals(lua)).toBe(fewer);
});

test.each([
  "local a = nil a = function() return a end",
  "local a = nil local function f() return a end a = 1",
  "local a = nil if t then a = 1 end",
  "local a = nil a.b = 1",
  "local t = t.a local b = t.b",
])("locals stay as they are where the meaning would change: %s", (lua) => {
  expect(withFewerLocals(lua)).toBe(lua);
});

test("the modules of a bundle get short names, and locals of their own", () => {
  const bundle = `local modules = {}
local function require(name) return modules[name]() end
modules = {
["engine.lists"] = function(...) local first = "engine.lists" return first end,
["games.pig.entry"] = function(...) local second = require("engine.lists") return second end,
}
return require("games.pig.entry", ...)`;
  expect(compact(bundle).split("\n").slice(3, 5)).toEqual([
    '["0"]=function(...)local d="engine.lists"return d end,',
    '["games.pig.entry"]=function(...)local d=b("0")return d end,',
  ]);
});

test("a continue fails the build", () => {
  const folder = folderNamed("china");
  const entry = "for (const n of [1, 2]) { if (n === 1) continue; print(n); }\nexport {};";
  expect(() => compile(join(folder, "entry.ts"), { folder, at: folder, entry })).toThrow("has a goto");
});
