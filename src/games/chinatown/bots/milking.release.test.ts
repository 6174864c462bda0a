// A player who tries to get something for nothing out of the strong bot.
import { botNamed, nextBotMove } from "../../../builder/bot-games";
import { gameNamed } from "../../../builder/games";
import { range } from "../../../engine/lists";
import { botMove, play, startMatch } from "../../../engine/match";
import { defaultOptions } from "../../../engine/options";
import { someSeeds } from "../../../testing/suite/properties";
import { chinatown } from "../rules";
import { kindsIn } from "../rules/data";
import { estateOf } from "../rules/groups";

const tooling = gameNamed("chinatown");
const [MILKER, BOT] = [0, 1];
const strong = botNamed(tooling, "strong");
const PRICES = range(41).map((step) => 200 - 10 * step);

/** Each year's trading, as it begins, in games of 2 to 5 players. */
function* tradings(games) {
  for (const [game, seed] of someSeeds(games).entries()) {
    const players = 2 + (game % 4);
    const match = startMatch(chinatown, { players, options: defaultOptions(chinatown), seed });
    const bots = range(players).map((seat) => (seat === BOT ? strong : botNamed(tooling, "greedy")));
    for (
      let year = 0;
      match.state.phase !== "over";
      play(chinatown, match, nextBotMove(tooling, match, bots))
    ) {
      if (match.state.phase === "trade" && match.state.year > year) yield structuredClone(match);
      if (match.state.phase === "trade") year = match.state.year;
    }
  }
}

function assetsOf({ state }, seat) {
  return [
    ...estateOf(state.board, seat).lots.map((lot) => ({ kind: "lot", lot })),
    ...kindsIn(state.players[seat].tiles).map((business) => ({ kind: "tile", business, count: 1 })),
  ];
}

const given = (asset, from) => ({ ...asset, from, to: MILKER + BOT - from });

/** Makes an offer, lets the bot answer, and says whether the trade was made. `price` is what the milker gets. */
function offer(match, things, price = 0) {
  const cash =
    price === 0 ? [] : [given({ kind: "cash", amount: Math.abs(price) }, price > 0 ? BOT : MILKER)];
  const move = { move: "propose", transfers: [...things, ...cash], replaces: undefined };
  const id = match.state.nextOffer;
  if (play(chinatown, match, { seat: MILKER, move }).refusal !== undefined) return false;
  const heard = [];
  while (match.state.offers.some((each) => each.id === id))
    heard.push(...play(chinatown, match, { seat: BOT, move: botMove(chinatown, match, BOT, strong) }).events);
  return heard.some(({ key }) => key === "traded");
}

const atBestPrice = (match, thing) => PRICES.some((price) => offer(match, [thing], price));
const cashOf = ({ state }) => state.players[MILKER].cash;

test("it gives nothing away", () => {
  for (const match of tradings(4)) {
    const gifts = [
      ...assetsOf(match, BOT).map((asset) => offer(match, [given(asset, BOT)])),
      offer(match, [], 10),
    ];
    expect(gifts).not.toContain(true);
  }
});

test("whoever trades a thing there and back, each time at the best price that it takes, ends with less", () => {
  const gains = [];
  for (const start of tradings(6)) {
    for (const owner of [MILKER, BOT]) {
      for (const asset of assetsOf(start, owner)) {
        const match = structuredClone(start);
        const there = atBestPrice(match, given(asset, owner));
        if (there && atBestPrice(match, given(asset, MILKER + BOT - owner)))
          gains.push(cashOf(match) - cashOf(start));
      }
    }
  }
  expect(gains.length).toBeGreaterThan(20);
  expect(Math.max(...gains)).toBeLessThan(0);
});

test("it takes back an offer of its own before another trade can spoil it", () => {
  let withdrawn = 0;
  for (const match of tradings(4)) {
    const move = botMove(chinatown, match, BOT, strong);
    if (move.move !== "propose") continue;
    play(chinatown, match, { seat: BOT, move });
    if (!offer(match, [], -10)) continue;
    expect(match.state.offers).toEqual([]);
    withdrawn += 1;
  }
  expect(withdrawn).toBeGreaterThan(5);
});

test.each([
  [
    "sells it all that it can, as dearly as it can",
    (match) => assetsOf(match, MILKER).map((asset) => given(asset, MILKER)),
  ],
  [
    "buys all that it can, as cheaply as it can",
    (match) => assetsOf(match, BOT).map((asset) => given(asset, BOT)),
  ],
])("a player who %s, gains nothing on it", (_name, thingsIn) => {
  const lead = (seed, milks) => {
    const match = startMatch(chinatown, { players: 4, options: defaultOptions(chinatown), seed });
    const bots = range(4).map((seat) => (seat === BOT ? strong : botNamed(tooling, "greedy")));
    for (
      let year = 0;
      match.state.phase !== "over";
      play(chinatown, match, nextBotMove(tooling, match, bots))
    ) {
      if (milks && match.state.phase === "trade" && match.state.year > year)
        for (const thing of thingsIn(match)) atBestPrice(match, thing);
      if (match.state.phase === "trade") year = match.state.year;
    }
    return cashOf(match) - match.state.players[BOT].cash;
  };
  const changes = someSeeds(12).map((seed) => lead(seed, true) - lead(seed, false));
  expect(changes.reduce((sum, change) => sum + change)).toBeLessThan(0);
});
