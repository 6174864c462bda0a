import { phrasesOf } from "./japanese";

test.each([
  ["銀行から3コインをもらう。", "銀行から|3コインを|もらう。"],
  ["「港」があれば、相手がお金を払う。", "「港」が|あれば、|相手が|お金を|払う。"],
  ["ショッピングモール", "ショッピングモール"],
  ["手番に1回（任意）、振り直す", "手番に|1回|（任意）、|振り直す"],
])("%s breaks between its phrases, and never before a closing mark", (text, expected) => {
  expect(phrasesOf(text).join("|")).toBe(expected);
});

test("a break may fall between two runs", () => {
  expect([phrasesOf("3コイン", "銀行から"), phrasesOf("を払う", "3コイン")]).toEqual([
    ["", "3コイン"],
    ["を", "払う"],
  ]);
});
