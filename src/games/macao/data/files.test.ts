import { readFileSync } from "node:fs";
import { changedJson } from "../../../testing/suite/changed-json";
import { boardFrom } from "./board-reading";
import { cardsFrom } from "./cards-reading";
import { BOARD, BOARD_FILE, CARD_SET, CARDS_FILE } from "./files";

const changed = (path, change) =>
  changedJson(path, (file) =>
    change(file, (id) => (file.cards ?? file.sea.spaces).find((item) => item.id === id)),
  );

test.each([
  ["cards[30].id: red-toll-office is used twice", ({ cards }) => (cards[30].id = "Red-Toll-Office")],
  ["cards: there must be 52 of the type person, not 51", ({ cards }) => cards.pop()],
  ["cards[0].cost: a cost is 1 to 4 cubes, not 5", ({ cards }) => (cards[0].cost.red = 5)],
  ["cards[0].cost: a cost is 1 to 4 cubes, not 0", ({ cards }) => (cards[0].cost = {})],
  ['cards[0].cost: unrecognized key: "pink"', ({ cards }) => (cards[0].cost = { pink: 1 })],
  ["cards[1].cost: red-council-office is an office", ({ cards }) => (cards[1].cost = { red: 1, blue: 1 })],
  [
    "cards[1].cost: the offices red-toll-office and red-council-office both cost 1 red",
    ({ cards }) => (cards[1].cost.red = 1),
  ],
  ["cards[0].tribute: 2-1 is not one of", ({ cards }) => (cards[0].tribute = { gold: 2, prestige: 1 })],
  [
    "cards: the tribute pair 0-0 must be on 20 cards, not 21",
    ({ cards }) => (cards[0].tribute = { gold: 0, prestige: 0 }),
  ],
  ['cards[0].phase: "night" is not one of', ({ cards }) => (cards[0].phase = "night")],
  ['cards[0].effect.kind: "steal" is not one of', ({ cards }) => (cards[0].effect = { kind: "steal" })],
  ['cards[0].effect: unrecognized key: "factor"', ({ cards }) => (cards[0].effect.factor = 2)],
  ["cards[0].effect.uses: expected number", ({ cards }) => (cards[0].effect.uses = "each")],
  ['cards[0].effect.pay: unrecognized key: "prestige"', ({ cards }) => (cards[0].effect.pay.prestige = 1)],
  ['.effect.gain: unrecognized key: "anyCubes"', (_file, card) => (card("mint").effect.gain.anyCubes = 1)],
  [".effect.cardType: deliver has no card", (_file, card) => (card("cooperage").effect.cardType = "office")],
  ['.effect.good: "wool" is not one of', (_file, card) => (card("tea-warehouse").effect.good = "wool")],
  [
    ".effect.points: they differ from those of baroness-1",
    (_file, card) => (card("baroness-2").effect.points[0] = 4),
  ],
  [".effect.points: the set has 6 cards", (_file, card) => card("baroness-1").effect.points.pop()],
  [
    ".effect.set: no other card is of the set baronnes",
    (_file, card) => (card("baroness-6").effect.set = "baronnes"),
  ],
  ["cards[0].effect.gain: it gives nothing", ({ cards }) => (cards[0].effect.gain = {})],
  ["cards[0].name: it must be one line", ({ cards }) => (cards[0].name = "[b]Toll")],
  ["cards[0].text: expected string, but it is missing", ({ cards }) => delete cards[0].text],
])("cards.json is refused with %s", (message, change) => {
  expect(() => cardsFrom(changed(CARDS_FILE, change), "file")).toThrow(message);
});

test.each([
  ["city.quarters: there must be 30", ({ city }) => city.quarters.pop()],
  ["city.quarters: 6 must be dark, not 7", ({ city }) => (city.quarters[0].shade = "dark")],
  ["city.quarters[1].id: q01 is used twice", ({ city }) => (city.quarters[1].id = "q01")],
  [
    "city.quarters[0].adjacent: q01 lists q30, but q30 does not",
    ({ city }) => city.quarters[0].adjacent.push("q30"),
  ],
  ["city.quarters[0].adjacent: there is no quarter q31", ({ city }) => city.quarters[0].adjacent.push("q31")],
  ["city.quarters[1]: it overlaps city.quarters[0]", ({ city }) => (city.quarters[0].x += 10)],
  ["city.quarters[0]: q01 needs a w of 80", ({ city }) => (city.quarters[0].w = 40)],
  ["sea.start: s01 must be the one space of the kind start", ({ sea }) => (sea.start = "s01")],
  ["sea.spaces: one port must take tea, not 2", (_file, space) => (space("genova").good = "tea")],
  ["sea.spaces[2].name: Genova is used twice", (_file, space) => (space("marseille").name = "Genova")],
  ["sea.spaces[1].slots: there must be 3", (_file, space) => space("genova").slots.pop()],
  ["sea.spaces[1].slots: the best slot comes first", (_file, space) => space("genova").slots.reverse()],
  ["sea.routes[36]: there is no space s99", ({ sea }) => sea.routes.push(["s01", "s99"])],
  ["sea.routes[36]: s01 to s02 is used twice", ({ sea }) => sea.routes.push(["s02", "s01"])],
  ["sea.spaces[1]: no route leads from the start to genova", ({ sea }) => sea.routes.shift()],
  ["sea.spaces[9]: it lies off the board", (_file, space) => (space("s01").x = 2000)],
  ["wall.spaces[3].index: it must be 3, not 4", ({ wall }) => wall.spaces.splice(3, 1)],
  [
    "rounds.slots[11].maxDie: the cubes of a 2 would come after",
    ({ rounds }) => (rounds.slots[11].maxDie = 2),
  ],
])("board.json is refused with %s", (message, change) => {
  expect(() => boardFrom(changed(BOARD_FILE, change), "file")).toThrow(`file: ${message}`);
});

test("a part with no label of provenance counts as our own design", () => {
  const cards = changed(CARDS_FILE, (file) => file.cards.forEach((card) => delete card.provenance));
  const board = changed(BOARD_FILE, ({ city, sea }) => (city.provenance = sea.provenance = {}));
  expect([cardsFrom(cards, "file").ourOwn, boardFrom(board, "file").isOurOwn]).toEqual([120, true]);
});

test("keys and words may be in any letter case", () => {
  const shouted = (file) =>
    JSON.parse(
      readFileSync(file, "utf8").replace(/(?<!"(name|text|about|note)": )"[\w-]+"/g, (word) =>
        word.toUpperCase(),
      ),
    );
  expect([boardFrom(shouted(BOARD_FILE), "file"), cardsFrom(shouted(CARDS_FILE), "file")]).toEqual([
    BOARD,
    CARD_SET,
  ]);
});
