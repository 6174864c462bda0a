import { gameNamed } from "../builder/games";
import { TRANSLATIONS } from "../builder/messages/languages";
import { disagreements, pictureOf } from "./agreement";
import { testsOf } from "./game-tests";
import { fitFaults } from "./languages/fit";
import { countFaults, layoutFaults, usurpers } from "./layout";
import { loadSave } from "./load";
import { everyGame, openAt } from "./suite/tables";
import { at } from "./suite/transform";

describe.each(everyGame())("%s", (id, tooling) => {
  test.each(Object.keys(testsOf(tooling).positions))("the layout is sound at %s", async (namedPosition) => {
    const driver = await openAt(tooling, namedPosition);
    expect([...layoutFaults(await pictureOf(driver)), ...(await disagreements(driver))]).toEqual([]);
    const tableState = await driver.tableState();
    for (const language of TRANSLATIONS)
      expect(
        fitFaults(driver.drawings(tableState), driver.drawings(tableState, gameNamed(id, language))),
      ).toEqual([]);
    driver.close();
  });
});

const SHEET = { 1: { FaceURL: "face", BackURL: "back", NumWidth: 2, NumHeight: 2 } };
const card = (Nickname, Transform) => ({
  Name: "Card",
  Nickname,
  CardID: 100,
  CustomDeck: SHEET,
  Locked: true,
  Transform,
});

/** A sound table with a card and a button, and whatever is added to it. */
async function pictureWith(button, ...objects) {
  const LuaScript = `local function add(changes)
      local button = {click_function = "f", label = "Go", position = {0, 0.9, 0}, width = 1000, height = 500, font_size = 200}
      for key, value in pairs(changes) do button[key] = value end
      getObjectFromGUID("000001").createButton(button)
    end
    add({}) ${button === "" ? "" : `add({label = "Bad", position = {5, 0.9, 0}, ${button}})`}`;
  const ObjectStates = [
    { Name: "BlockSquare", Transform: at(0, 0.46, 0, { scaleX: 20, scaleZ: 20 }) },
    { GUID: "000001", Name: "BlockSquare", Transform: at(0, 0.36, 0) },
    card("Ace", at(-5, 1.04, 0)),
    ...objects,
  ];
  const [simulator] = await loadSave({ LuaScript, ObjectStates }, { seed: 1 });
  return (await simulator.send({ do: "look", color: "Red", picture: true })).picture;
}

test("a sound layout passes, also with one card over another's foot", async () => {
  expect(layoutFaults(await pictureWith("tooltip = 'fine'", card("Two", at(-5, 1.1, -0.6))))).toEqual([]);
});

test.each(
  [
    ['"Go" is covered by Two', "", card("Two", at(1.9, 1.5, 0))],
    ['"Bad" is covered by BlockSquare', "position = {5, 0.2, 0}"],
    ['"Go" overlaps "Bad"', "position = {1.9, 0.9, 0}"],
    ['"Go" overlaps "Bad"', "position = {1.2, 0.9, 0}, width = 0, height = 0"],
    ['"Bad" lies off the table', "position = {9.5, 0.9, 0}"],
    ['"Bad" is too small for its label', "width = 300"],
    ['"Bad" is too small for its label', "height = 200"],
    ['"Bad" is too small to read', "font_size = 70"],
    ['"Bad" is not upright', "rotation = {0, 180, 0}"],
    ["Two hides the header of Ace", "", card("Two", at(-5, 1.1, -0.3))],
    ["Two is too close above Ace", "", card("Two", at(-5, 1.06, -1))],
    ["Two is too close above BlockSquare", "", card("Two", at(5, 0.96, 5))],
    [
      "Mat is too close above Rug",
      "",
      ...["Rug", "Mat"].map((Nickname, index) => ({
        Name: "Custom_Tile",
        Nickname,
        Transform: at(5 + index, 0.96, 5),
      })),
    ],
    ["Two lies off the table", "", card("Two", at(0, 1.1, 9))],
    [
      "Mat is deeper than wide, so its size in TTS is unconfirmed",
      "",
      { Name: "Custom_Tile", Nickname: "Mat", Transform: at(5, 0.96, 5, { scaleZ: 2 }) },
    ],
    ["Two is not upright", "", card("Two", at(0, 1.1, 5, { rotY: 0 }))],
  ].map(([fault, button, ...objects]) => [fault, button, objects]),
)("a layout fails with: %s", async (fault, button, objects) => {
  expect(layoutFaults(await pictureWith(button, ...objects))).toEqual([fault]);
});

test("a label may lie under a clear button, and a rim beside the cloth", async () => {
  const rim = { Name: "BlockSquare", Transform: at(10.5, 0.6, 0, { scaleZ: 20 }) };
  const picture = await pictureWith("position = {0, 0.9, 0}, width = 0, height = 0", rim);
  expect(layoutFaults(picture)).toEqual(['"Go" overlaps "Bad"']);
  Object.assign(picture.buttons[0], { label: "", color: { r: 1, g: 1, b: 1, a: 0 } });
  expect(layoutFaults(picture)).toEqual([]);
  picture.things.at(-1).position[0] += 1;
  expect(layoutFaults(picture)).toEqual(["BlockSquare lies off the table"]);
});

test("a table may have 400 objects, and no more", () => {
  expect([400, 401].map((count) => countFaults({ things: Array(count) }))).toEqual([
    [],
    ["the table has 401 objects, and may have 400"],
  ]);
});

test("a control in the place of one that was just pressed is noticed", async () => {
  const picture = await pictureWith("");
  expect(usurpers(picture, { label: "Go", position: [0, 1, 0] })).toEqual([]);
  expect(usurpers(picture, { label: "Roll", position: [0.5, 1, 0] })).toEqual([
    '"Go" took the place of "Roll"',
  ]);
});
