import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { luaLiteral } from "../../simulator/client/lua-literal";
import { standardLua } from "../../testing/load";
import { PIG_FOLDER } from "../../testing/suite/small-games";
import { gameIn } from "../games";
import { sharedCatalogue } from "./catalogues";
import { catalogueLua } from "./lua";
import { speak } from "./speak";
import { parse } from "./template";

const ONE_LANGUAGE = sharedCatalogue("en");

/** One message, said for each set of values on Node and by the Lua that a script gets. */
async function saidOnBoth(language, message, cases) {
  const catalogue = { ...ONE_LANGUAGE, language, texts: { table: { a: "a" }, message } };
  const calls = cases.map((values) => `say(${luaLiteral(values)})`).join();
  const lua = await standardLua(`${catalogueLua(catalogue)}
    local say = TABLEWRIGHT_TEXT({}).message
    return {all = function() return table.concat({${calls}}, "|") end}`);
  return [cases.map((values) => speak(catalogue).message(values)), (await lua.call("all")).split("|")];
}

const COUNTS = [...Array(330).keys(), 1001, 1012, 2022, 1_000_000, 1_000_001, -1, -3];

test.each(["en", "fr", "es", "ja", "pl", "ru", "cs", "ar", "cy", "lt"])(
  "every plural form of %s is chosen as Unicode's rules say, on Node and in Lua",
  async (language) => {
    const rules = new Intl.PluralRules(language);
    const forms = rules.resolvedOptions().pluralCategories.map((form) => `${form} {# ${form}}`);
    const cases = COUNTS.map((n) => ({ n }));
    const wanted = COUNTS.map((n) => `${n} ${rules.select(n)}`);
    expect(await saidOnBoth(language, `{n, plural, ${forms.join(" ")}}`, cases)).toEqual([wanted, wanted]);
  },
);

test.each([
  [
    "{n, plural, offset:1 =0 {none} one {you and # more} other {you and # others}}",
    [0, 2, 3],
    "none|you and 1 more|you and 2 others",
  ],
  ["{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", [1, 12, 23, 211], "1st|12th|23rd|211th"],
  ["{n, select, tea_house {tea} other {{n}}}", ["tea-house", "tea_house", "mill"], "tea|tea|mill"],
  ["{n, select, tea_house {tea} mill {flour} other {}}", ["tea-house", "tea_house", "mill"], "tea|tea|flour"],
  ["l''{n}, it's", ["eau"], "l'eau, it's"],
])("%s", async (message, values, said) => {
  const wanted = said.split("|");
  expect(
    await saidOnBoth(
      "en",
      message,
      values.map((n) => ({ n })),
    ),
  ).toEqual([wanted, wanted]);
});

test.each([
  ["pl", "{n, plural, one {a} other {b}}", "lacks the form"],
  ["de", "{n, plural, one {a} few {b} other {c}}", "has the form few"],
  ["en", "{n, date}", "a date or a time"],
  ["fr", "l'{n}", "apostrophe"],
])("in %s, %s is refused", (language, message, cause) => {
  expect(() => parse(message, language)).toThrow(cause);
});

test("a game that is not built in gets English for what its translation lacks, and the shared texts translated", () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "tablewright-")));
  cpSync(PIG_FOLDER, folder, { recursive: true });
  writeFileSync(join(folder, "messages/fr.ts"), 'export const messages = { moves: { roll: "Lancer" } };');
  const [french, german] = ["fr", "de"].map((language) => gameIn(folder, language).table.text);
  rmSync(folder, { recursive: true });
  // In French 0 is singular, but this sentence is English.
  expect([french.moves, french.pot({ points: 0 }), german.moves.roll]).toEqual([
    { roll: "Lancer", hold: "Hold" },
    "0 points in the pot",
    "Roll",
  ]);
  expect(german.table.buttons.undo.label).toBe(sharedCatalogue("de").texts.buttons.undo.label);
});
