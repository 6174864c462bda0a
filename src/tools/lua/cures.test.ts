import { compact } from "./compact";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_IDS } from "../games";
import { ROOT } from "../project";
import { tableBundle } from "./bundles";
import { compile } from "./compile";
import { cureForMoonSharp } from "./cures";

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
  const lua = await tableBundle(id);
  expect(lua).toContain("_ArrayMap=");
  expect(cureForMoonSharp(lua)).toEqual({ lua, faults: [] });
  // Standard Lua has these and TTS does not, or the other way round.
  expect(lua).not.toMatch(/\b(bit32|utf8|debug|io)\.|\bload\(\s*"/);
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
  const folder = join(ROOT, "build", "test", "continue");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "loop.ts"),
    "for (const n of [1, 2]) { if (n === 1) continue; print(n); }\nexport {};",
  );
  expect(() => compile(join(folder, "loop.ts"))).toThrow("has a goto");
});
