import { wasmoon } from "./wasmoon";

const BUNDLE = `return {
  echo = function(text) return text end,
  bytes = function(text) return #text end,
  nothing = function() end,
  fail = function(text) error(text, 0) end,
}`;

let vm;
beforeAll(async () => {
  vm = await wasmoon()(BUNDLE);
});
afterAll(() => vm.close());

test.each([
  ["an empty text", "", 0],
  ["wide characters", "é本😀", 9],
  ["a byte-order mark", "\ufeffa", 4],
  ["a zero byte", "a\0b", 3],
  ["a text for which the memory must grow", "本".repeat(10_000_000), 30_000_000],
])("%s reaches Lua as UTF-8 and comes back whole", async (_name, text, bytes) => {
  expect(await vm.call("bytes", text)).toBe(String(bytes));
  expect((await vm.call("echo", text)) === text).toBe(true);
});

test("no result is an empty text, and an error keeps its words", async () => {
  expect(await vm.call("nothing")).toBe("");
  await expect(vm.call("fail", "本 broke")).rejects.toThrow("Lua: 本 broke");
  expect(await vm.call("echo", "still here")).toBe("still here");
});
