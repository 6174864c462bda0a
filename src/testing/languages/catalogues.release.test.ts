import { GAME_IDS, gameNamed } from "../../builder/games";
import { sharedCatalogue } from "../../builder/messages/catalogues";
import { faultsOf } from "../../builder/messages/check";
import { findLanguage, LANGUAGES } from "../../builder/messages/languages";
import { speakerOf } from "../../builder/messages/speak";
import { parse } from "../../builder/messages/template";
import { joinersOf } from "../../table/messages/grammar";
import { standardLua } from "../load";
import { textsOnBoth } from "../suite/texts";
import { fitFaults } from "./fit";
import { englishFinder } from "./vocabulary";

const say = (language, text, values) => speakerOf(sharedCatalogue(language))(parse(text, language), values);

test.each(["de", "fr", "es"])("lists in %s are those of the Unicode locale data", (language) => {
  const join = joinersOf(sharedCatalogue(language).grammar);
  const lasts = [
    "Cy",
    "Inés",
    "hilo",
    "hielo",
    "Hiato",
    "Óscar".normalize("NFD"),
    "oro",
    "Hola",
    "8 rojos",
    "11 rojos",
    "110",
  ];
  for (const items of [
    [],
    ["Ann"],
    ...lasts.flatMap((last) => [
      ["Ann", last],
      ["Ann", "Bo", last],
    ]),
  ]) {
    expect(join.all(items)).toBe(new Intl.ListFormat(language, { type: "conjunction" }).format(items));
    expect(join.any(items)).toBe(new Intl.ListFormat(language, { type: "disjunction" }).format(items));
  }
});

test("a choice agrees with its number, French marks keep to their word, and a value stays text", () => {
  const text =
    "{name} : {n, plural, one {# {hue, select, red {rojo} blue {azul} other {}}} other {# {hue, select, red {rojos} blue {azules} other {}}}} !";
  expect(say("es", text, { name: "{n} $& #", n: 2, hue: "blue" })).toBe("{n} $& #\u00a0: 2 azules\u00a0!");
  expect(say("ja", "<and>{names}</and>が<or>{items}</or>", { names: ["A", "B"], items: ["C", "D"] })).toBe(
    "A、BがCまたはD",
  );
});

test.each([
  ["DE", "de"],
  ["ja_JP", "ja"],
  ["fr-CA", "fr"],
  ["it", undefined],
  ["constructor", undefined],
])("the code %s is the language %s", (code, language) => {
  expect(findLanguage(code)).toBe(language);
});

describe("a translation", () => {
  const english = {
    pay: "{name} pays {n, plural, one {# coin} other {# coins}}",
    hue: "{hue, select, red {a} blue {b} other {}}",
    in: { help: ["A", "B"] },
  };

  test("may turn a sentence round, drop a plural and have other lines", () => {
    expect(
      faultsOf(
        english,
        {
          pay: "{n, number}を{name}",
          hue: "{hue, select, blue {青} red {赤} other {}}",
          in: { help: ["C"] },
        },
        "ja",
      ),
    ).toEqual([]);
  });

  test.each([
    [{ in: {} }, "in.help: it is missing"],
    [{ more: "x" }, "more: English has no such key"],
    [{ pay: "{nom} {n, number}" }, "pay: {nom} is not one of its placeholders"],
    [{ pay: "{name}" }, "pay: the placeholder {n, number} is missing"],
    [{ pay: "{name} {n}" }, "pay: {n} is not one of its placeholders"],
    [{ pay: "{name} {n, plural, one {one}}" }, 'pay: missing other clause at "}"'],
    [{ pay: "{name} {n, number" }, 'pay: expect argument closing brace at "{n, number"'],
    [{ pay: "{name} {n, number}}" }, expect.stringMatching(/^pay: it shows a brace/)],
    [{ pay: " " }, "pay: it is empty"],
    [{ pay: 3 }, "pay: it must be text"],
    [{ hue: "{hue, select, red {a} other {}}" }, "hue: {hue, select, red} is not one of its placeholders"],
    [{ in: { help: "A" } }, "in.help: it must be a list of lines"],
    [{ in: "A" }, "in: it must hold keys, as the English one does"],
  ])("with %j is refused", (change, fault) => {
    expect(faultsOf(english, { ...english, ...change }, "en")[0]).toEqual(fault);
  });
});

test("English is found, whether it comes from the code or was left in a catalogue", () => {
  const catalogue = {
    ...sharedCatalogue("de"),
    texts: { a: "{name} zahlt {n, plural, one {# Münze} other {# Münzen}}", b: "Roll the dice" },
  };
  const find = englishFinder(["Now Roll the dice."], catalogue, ["Ann"]);
  expect(["Ann zahlt 2 Münzen", "Ann zahlt 2 red", "Roll the dice"].map(find)).toEqual([
    [],
    ["red"],
    ["Roll the dice"],
  ]);
});

test("a label or a cell that is too long is found, with wide characters counted twice", () => {
  const drawing = (text) => ({
    pieces: [],
    controls: [],
    labels: [{ x: 0, z: 0, width: 1.8, depth: 1, size: 0.6, text }],
    screenButtons: [{ width: 80, height: 30, size: 20, text }],
  });
  const faults = (text) => fitFaults([drawing("Roll")], [drawing(text)]).length;
  expect(["Würfel", "ダイス", "Würfeln!", "ダイス振"].map(faults)).toEqual([0, 0, 2, 2]);
});

describe.each(GAME_IDS)("%s", (id) => {
  test.each(LANGUAGES)("every text in %s is worded, measured and cut in Lua as on Node", async (language) => {
    const [onNode, inLua] = await textsOnBoth(gameNamed(id, language), standardLua);
    expect(onNode.length).toBeGreaterThan(300);
    expect(inLua).toEqual(onNode);
  });
});
