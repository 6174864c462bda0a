import { botNamed } from "../builder/bot-games";
import { gameNamed } from "../builder/games";
import { botMove, startMatch } from "../engine/match";
import { defaultOptions } from "../engine/options";
import { setPacer } from "../engine/work-budget";
import { winsIn } from "./grid";

const tooling = gameNamed("machi-koro");
const [strong, greedy] = ["strong", "greedy"].map((name) => botNamed(tooling, name));
const usual = defaultOptions(tooling.table.rules);
const SETS = tooling.table.rules.options.find(({ key }) => key === "sets").values;

test.each(SETS.flatMap((sets) => [2, 4].map((players) => [sets, players])))(
  "machi-koro: with the set %s and %i players, Hard wins well over its share among Normal bots",
  (sets, players) => {
    const games = sets === "basic" ? 160 : 40;
    const wins = winsIn(
      tooling,
      { players, options: { ...usual, sets } },
      { bot: strong, rival: greedy, games, seed: 2026 },
    );
    expect(wins).toBeGreaterThan((1.15 * games) / players);
  },
);

test("machi-koro: in the base game, Hard beats a plan of one die and little but shops", () => {
  const wishes = ["convenience-store", "bakery", "ranch", "wheat-field"].map((card) => ({ card, copies: 6 }));
  const rival = (turn) => tooling.plans.follow({ wishes, dice: 1, rushesFrom: 10, stopsAt: 16 }, turn);
  const cell = { players: 2, options: { ...usual, sets: "basic" } };
  expect(winsIn(tooling, cell, { bot: strong, rival, games: 300, seed: 2026 })).toBeGreaterThan(150);
});

test.each([
  [2, 1.1],
  [4, 1.25],
])("machi-koro-2: with %i players, Hard wins well over its share among Normal bots", (players, least) => {
  const game = gameNamed("machi-koro-2");
  const [bot, rival] = ["strong", "greedy"].map((name) => botNamed(game, name));
  const cell = { players, options: defaultOptions(game.table.rules) };
  expect(winsIn(game, cell, { bot, rival, games: 200, seed: 2026 })).toBeGreaterThan((least * 200) / players);
});

test("china: with fortifications, Hard wins well over its share among Normal bots", () => {
  const china = gameNamed("china");
  const cell = {
    players: 3,
    options: { ...defaultOptions(china.table.rules), fortifications: true, side: "B" },
  };
  const [bot, rival] = ["strong", "greedy"].map((name) => botNamed(china, name));
  expect(winsIn(china, cell, { bot, rival, games: 60, seed: 2026 })).toBeGreaterThan(1.3 * 20);
});

test("machi-koro: Hard thinks for at most 120 frames among five cities that own every card, in an open market", () => {
  const { rules, thinkingAllowance } = tooling.table;
  const match = startMatch(rules, { players: 5, options: { ...usual, market: "open" }, seed: 1 });
  match.state.turn.phase = "buy";
  match.state.cities.forEach((city, seat) => {
    city.coins = 40;
    for (const card of Object.keys(city.cards).slice(0, seat === 0 ? 30 : undefined)) city.cards[card] = 1;
  });
  let [frames, spent] = [1, 0];
  setPacer((cost) => {
    if (spent > 0 && spent + cost > thinkingAllowance) [frames, spent] = [frames + 1, 0];
    spent += cost;
  });
  botMove(rules, match, 0, strong);
  setPacer(undefined);
  expect(frames).toBeGreaterThan(30);
  expect(frames).toBeLessThanOrEqual(120);
});
