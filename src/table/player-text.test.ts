import { extentOf, plainText } from "./player-text";

test.each([
  ['[b]<i>Ann</i>&"{en}', "biAnn/ien"],
  ["  two\n\u202E  words ", "two words"],
  ["😀".repeat(30), `${"😀".repeat(11)}…`],
  ["[]", ""],
])("%j is shown as %j", (text, plain) => {
  expect(plainText(text, 12)).toBe(plain);
});

test("a wide character counts twice", () => {
  expect(extentOf("ab\n駅x")).toEqual({ columns: 3, lines: 2 });
});
