import { changedJson } from "../../../testing/suite/changed-json";
import { CARD_DATA, CARDS_FILE } from "./file";
import { cardsFrom } from "./reading";

test.each([
  ['cards[1].effect.kind: "tuna" is not one of', ({ cards }) => (cards[1].effect = { kind: "tuna" })],
  [
    "cards[1].colour: a card with the effect trade must be purple",
    ({ cards }) => (cards[1].effect = { kind: "trade" }),
  ],
  ["cards[1].id: the table already uses temple", ({ cards }) => (cards[1].id = "temple")],
  ["cards[1].numbers[0]: too big", ({ cards }) => (cards[1].numbers = [13])],
  ["cards: one must cost at most 1", ({ cards }) => cards.splice(1)],
])("faulty cards are refused: %s", (message, change) => {
  expect(() => cardsFrom(changedJson(CARDS_FILE, change), "cards.json")).toThrow(`cards.json: ${message}`);
});

test("the low deck has 46 cards of 10 kinds, and the high deck 40", () => {
  const decks = [true, false].map((isLow) => CARD_DATA.cards.filter(({ lowest }) => lowest <= 6 === isLow));
  expect(decks.map((cards) => [cards.length, cards.reduce((all, { copies }) => all + copies, 0)])).toEqual([
    [10, 46],
    [10, 40],
  ]);
});
