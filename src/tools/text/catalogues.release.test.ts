import { joinersOf } from "../../table/text/grammar";
import { GAME_IDS, gameNamed } from "../games";
import { standardLua } from "../play/load";
import { textsOnBoth } from "../testing/texts";
import { sharedCatalogue } from "./catalogues";
import { faultsOf } from "./check";
import { fitFaults } from "./fit";
import { findLanguage, LANGUAGES } from "./languages";
import { speakerOf } from "./speak";
import { parse } from "./template";
import { englishFinder } from "./vocabulary";

const say = (language, text, values) => speakerOf(sharedCatalogue(language))(parse(text), values);

test.each([
  ["en", "0 many, 1 one, 2 many"],
  ["de", "0 many, 1 one, 2 many"],
  ["fr", "0 one, 1 one, 2 many"],
  ["es", "0 many, 1 one, 2 many"],
  ["ja", "0 many, 1 many, 2 many"],
])("plurals in %s", (language, expected) => {
  expect([0, 1, 2].map((n) => say(language, "{#n|# one|# many}", { n })).join(", ")).toBe(expected);
});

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
  const text = "{name} : {#n|# {hue:red=rojo|blue=azul}|# {hue:red=rojos|blue=azules}} !";
  expect(say("es", text, { name: "{n} $& #", n: 2, hue: "blue" })).toBe("{n} $& #\u00a0: 2 azules\u00a0!");
  expect(say("ja", "{*names}が{?items}", { names: ["A", "B"], items: ["C", "D"] })).toBe("A、BがCまたはD");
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
    pay: "{name} pays {#n|# coin|# coins}",
    hue: "{hue:red=a|blue=b}",
    in: { help: ["A", "B"] },
  };

  test("may turn a sentence round, drop a plural and have other lines", () => {
    expect(
      faultsOf(english, { pay: "{#n}を{name}", hue: "{hue:blue=青|red=赤}", in: { help: ["C"] } }),
    ).toEqual([]);
  });

  test.each([
    [{ in: {} }, "in.help: it is missing"],
    [{ more: "x" }, "more: English has no such key"],
    [{ pay: "{nom} {#n}" }, "pay: {nom} is not one of its placeholders"],
    [{ pay: "{name}" }, "pay: the placeholder {#n} is missing"],
    [{ pay: "{name} {n}" }, "pay: {n} is not one of its placeholders"],
    [{ pay: "{name} {#n|one}" }, "pay: {#n|…} needs two forms and a }"],
    [{ pay: "{name} {#n" }, 'pay: "{#n" is no placeholder'],
    [{ pay: "{name} {#n}}" }, "pay: a } closes nothing"],
    [{ pay: " " }, "pay: it is empty"],
    [{ pay: 3 }, "pay: it must be text"],
    [{ hue: "{hue:red=a}" }, "hue: {hue:red} is not one of its placeholders"],
    [{ in: { help: "A" } }, "in.help: it must be a list of lines"],
    [{ in: "A" }, "in: it must hold keys, as the English one does"],
  ])("with %j is refused", (change, fault) => {
    expect(faultsOf(english, { ...english, ...change })[0]).toBe(fault);
  });
});

test("English is found, whether it comes from the code or was left in a catalogue", () => {
  const catalogue = {
    ...sharedCatalogue("de"),
    texts: { a: "{name} zahlt {#n|# Münze|# Münzen}", b: "Roll the dice" },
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
    cells: [{ width: 80, height: 30, size: 20, text }],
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
