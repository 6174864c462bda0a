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
  expect(lua).toContain("lualib_bundle");
  expect(cureForMoonSharp(lua)).toEqual({ lua, faults: [] });
  // Standard Lua has these and TTS does not, or the other way round.
  expect(lua).not.toMatch(/\b(bit32|utf8|debug|io)\.|\bload\(\s*"/);
});

test("compacting keeps strings, line numbers and meaning", () => {
  expect(compact('local total = {total = 1}\n    x = a - -1, "b = total", total.total .. d ~= total')).toBe(
    'local b={total=1}\nx=a - -1,"b = total",b.total .. d~=b',
  );
  expect(compact("local print = print do local gone end function print:m() return self, gone end")).toBe(
    "local a=print do local b end function a:m() return self,gone end",
  );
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
