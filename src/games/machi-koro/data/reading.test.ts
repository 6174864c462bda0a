// These tests edit cards.json as a user would, with both valid and invalid changes.
import { botNamed, runBots } from "../../../builder/bot-games";
import { defaultOptions } from "../../../engine/options";
import { changedJson } from "../../../testing/suite/changed-json";
import { withEdits } from "../../../testing/suite/edited-game";
import { byTier } from "../../../testing/suite/tier";
import { CARD_DATA, CARDS_FILE } from "./file";
import { cardsFrom } from "./reading";

const changed = (change) => changedJson(CARDS_FILE, change);
const card = (file, id) => file.cards.find((each) => each.id === id);

test.each([
  ['cards[2]: unrecognized key: "color"', ({ cards }) => (cards[2].color = "blue")],
  ['cards[2].effect.kind: "steal" is not one of income', ({ cards }) => (cards[2].effect.kind = "steal")],
  ["cards[2].effect.coins: expected number, but it is missing", ({ cards }) => delete cards[2].effect.coins],
  ["cards[2].numbers: the numbers must follow one another", ({ cards }) => (cards[2].numbers = [2, 4])],
  ["cards[2].numbers[0]: too big", ({ cards }) => (cards[2].numbers = [15])],
  ["cards[2].name: it must be one line", ({ cards }) => (cards[2].name = "[b]Ranch")],
  ["cards[2].id: wheat-field is used twice", ({ cards }) => (cards[2].id = "Wheat-Field")],
  ["cards[2].id: the table already uses harbor", ({ cards }) => (cards[2].id = "harbor")],
  ["cards[2].id: the table already uses card-back", ({ cards }) => (cards[2].id = "card-back")],
  [
    "cards[2].colour: a card with the effect park must be purple",
    ({ cards }) => (cards[2].effect = { kind: "park" }),
  ],
  [
    "cards[29].condition: with this effect and colour it must be harbor",
    (file) => delete card(file, "tuna-boat").condition,
  ],
  [
    "cards[13].effect.per.card: there is no card flower-orchard",
    (file) => (card(file, "flower-orchard").id = "meadow"),
  ],
  ["startingCards[1]: there is no card bakery", (file) => (card(file, "bakery").id = "boulangerie")],
  ["startingCards[0]: park is a major card", (file) => (file.startingCards[0] = "park")],
  ["startingCards: one of them must be", (file) => (file.startingCards = ["cafe", "mine"])],
  ["cards: too big", (file) => (file.cards = Array(121).fill(file.cards[0]))],
])("faulty cards are refused: %s", (message, change) => {
  expect(() => cardsFrom(changed(change), "cards.json")).toThrow(`cards.json: ${message}`);
});

test("letter case makes no difference", () => {
  const shouted = JSON.stringify(changed(() => undefined)).replace(/"[a-z][\w-]*"/g, (word) =>
    word.toUpperCase(),
  );
  expect(cardsFrom(JSON.parse(shouted), "cards.json")).toEqual(CARD_DATA);
});

function withCards(change, use) {
  withEdits({ "games/machi-koro/data/cards.json": () => JSON.stringify(changed(change)) }, ({ gameNamed }) =>
    use(gameNamed("machi-koro")),
  );
}

function eventsOfGames(tooling, bots, games, options = {}) {
  const all = [];
  for (let seed = 0; seed < games; seed++) {
    const start = {
      players: bots.length,
      options: { ...defaultOptions(tooling.table.rules), ...options },
      seed,
    };
    const moves = [];
    const match = runBots(
      tooling,
      start,
      bots.map((name) => botNamed(tooling, name)),
      moves,
    );
    expect([tooling.table.rules.fault(match.state), tooling.table.rules.result(match.state)?.length]).toEqual(
      [undefined, bots.length],
    );
    all.push(...moves);
  }
  return all;
}

test("every effect works under another id, alone or beside the card that it was copied from", () => {
  // One die triggers each copy, so that every effect comes up in a few games.
  const copyOf = (entry, index) => ({ ...entry, id: `other-${entry.id}`, numbers: [1 + (index % 6)] });
  const isNeeded = ({ id }) => ["wheat-field", "bakery", "flower-orchard", "vineyard"].includes(id);
  for (const keeps of [() => true, isNeeded])
    withCards(
      (file) => (file.cards = [...file.cards.filter(keeps), ...file.cards.map(copyOf)]),
      (tooling) => {
        const moves = ["standard", "printed"].flatMap((timing) =>
          eventsOfGames(tooling, ["random", "random", "random", "greedy"], byTier(16, 40), {
            timing,
            market: "open",
            startingCoins: 10,
          }),
        );
        expect([...new Set(moves.map(({ move }) => move.move))]).toEqual(
          expect.arrayContaining(["demolish", "renovate", "charge", "give", "trade", "invest", "activate"]),
        );
      },
    );
});

test("two cards that wait for the same choice each take their own coins", () => {
  const rival = {
    id: "radio",
    name: "Radio",
    colour: "purple",
    icon: "tower",
    numbers: [6],
    cost: 3,
    effect: { kind: "charge", coins: 2 },
  };
  withCards(
    ({ cards }) => cards.push(rival),
    ({ table: { rules }, scenarios }) => {
      const chance = { die: () => 6 };
      const players = [{ coins: 0, cards: { radio: 1, "tv-station": 1 } }, { coins: 9 }, { coins: 9 }];
      const state = scenarios.position(defaultOptions(rules), chance).parse({ players, market: {} });
      for (const move of [
        { move: "roll", dice: 1 },
        { move: "accept" },
        { move: "charge", target: 1 },
        { move: "charge", target: 2 },
      ])
        rules.apply(state, 0, move, chance);
      expect(scenarios.summary(state)).toMatchObject({ coins: [7, 4, 7], phase: "buy" });
    },
  );
});

test.each(["greedy", "strong"])("%s buys a new card that pays well, and leaves one that does not", (bot) => {
  const added = (id, cost, coins) => ({
    id,
    name: id,
    colour: "blue",
    icon: "gear",
    numbers: [3],
    cost,
    effect: { kind: "income", coins },
  });
  withCards(
    ({ cards }) => cards.push(added("bargain", 2, 4), added("folly", 9, 1)),
    (tooling) => {
      const moves = eventsOfGames(tooling, [bot, bot, bot], 5, { market: "open" });
      const bought = (id) => moves.filter(({ move }) => move.move === "buy" && move.card === id).length;
      expect(bought("bargain")).toBeGreaterThan(24);
      expect(bought("folly")).toBeLessThan(3);
    },
  );
});
