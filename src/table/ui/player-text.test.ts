import { extentOf, plainText } from "./player-text";

test.each([
  ['[b]<i>Ann</i>&"{en}', "biAnn/ien"],
  ["  two\n\u202E  words ", "two words"],
  ["😀".repeat(30), `${"😀".repeat(11)}…`],
  ["[]", ""],
  ["\u0301Rene\u0301 Ren\u00e9", "Rene René"],
])("%j is shown as %j", (text, plain) => {
  expect(plainText(text, 12)).toBe(plain);
});

test("a wide character counts twice", () => {
  expect(extentOf("ab\n駅x")).toEqual({ columns: 3, lines: 2 });
});

test("no character that shows nothing can make a name blank, or like another", () => {
  const characters = Array.from({ length: 0xe1000 }, (_, point) => String.fromCodePoint(point));
  const blank = characters.filter((each) =>
    /[\p{Default_Ignorable_Code_Point}\p{White_Space}\u2800]/u.test(each),
  );
  expect(blank.filter((each) => plainText(`${each}Ann${each}`, 12) !== "Ann")).toEqual([]);
  expect(plainText("山田\u3000太郎 Zoë", 12)).toBe("山田 太郎 Zoë");
});
