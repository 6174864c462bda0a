import { botNamed, everyStart, playBotGame } from "../../../builder/bot-games";
import { gameNamed } from "../../../builder/games";
import { range } from "../../../engine/lists";
import { play, startMatch } from "../../../engine/match";
import { CARD } from "./cards";
import { newCity } from "./city";
import { payoutsOn } from "./forecast";
import { isOutOfReach } from "./odds";
import { newTurn } from "./turn";
import { machiKoro } from ".";

const tooling = gameNamed("machi-koro");
const STARTS = everyStart(tooling);

/** Accepts a total on a copy of the game, lets a bot make the choices, and gives each seat's change of coins. */
function reallyPaid(match, total, random) {
  const copy = structuredClone(match);
  const { turn, cities } = copy.state;
  const before = cities.map(({ coins }) => coins);
  turn.total = total;
  play(machiKoro, copy, { seat: turn.roller, move: { move: "accept" } });
  while (turn.phase === "choose") {
    const moves = machiKoro.moves(copy.state, turn.roller);
    play(machiKoro, copy, { seat: turn.roller, move: moves[random % moves.length] });
  }
  return cities.map(
    ({ coins }, seat) => coins - before[seat] - (seat === turn.roller && turn.cityHallPaid ? 1 : 0),
  );
}

test("every payout that is not marked as open is what the rules then pay, and forecasting changes nothing", () => {
  const seen = { sure: 0, gains: 0, losses: 0, open: 0 };
  for (const seed of range(10)) {
    const start = { ...STARTS[(seed * 37) % STARTS.length], seed };
    const bots = range(start.players).map((seat) => botNamed(tooling, seat % 2 ? "random" : "greedy"));
    const match = startMatch(machiKoro, start);
    for (const [count, played] of playBotGame(tooling, start, bots).moves.slice(0, 500).entries()) {
      if (match.state.turn.phase === "accept" && count % 4 === 0) {
        const before = JSON.stringify(match.state);
        for (const total of range(14).map((index) => index + 1)) {
          const [payouts, paid] = [payoutsOn(match.state, total), reallyPaid(match, total, count)];
          const wrong = payouts.filter(({ coins, isOpen }, seat) => !isOpen && coins !== paid[seat]);
          if (wrong.length > 0) throw new Error(`${total} in ${before}: ${JSON.stringify([payouts, paid])}`);
          for (const { coins, isOpen } of payouts)
            seen[isOpen ? "open" : coins > 0 ? "gains" : coins < 0 ? "losses" : "sure"] += 1;
        }
        expect(JSON.stringify(match.state)).toBe(before);
      }
      play(machiKoro, match, played);
    }
  }
  expect(Object.values(seen).every((count) => count > 50)).toBe(true);
});

function towns(...changes) {
  const cities = changes.map(({ cards = {}, ...rest }) => ({
    ...newCity(),
    ...rest,
    cards: { ...newCity().cards, ...cards },
  }));
  return { options: STARTS[0].options, turn: newTurn(0), cities };
}

test.each([
  ["a Tuna Boat catches 7", 12, [{}, { cards: { "tuna-boat": 2 }, landmarks: ["harbor"] }], ["0", "14?"]],
  [
    "TV Station charges the richest",
    6,
    [{ cards: { "tv-station": 1 } }, { coins: 2 }, { coins: 4 }],
    ["4?", "0?", "-4?"],
  ],
  [
    "only a built landmark is demolished",
    4,
    [{ cards: { "demolition-company": 3 }, landmarks: ["harbor"] }, {}],
    ["8?", "0"],
  ],
  ["a Cafe takes no more than the roller has", 3, [{ coins: 1 }, { cards: { cafe: 3 } }], ["0", "1"]],
])("%s", (_name, total, cities, shown) => {
  expect(
    payoutsOn(towns(...cities), total).map(({ coins, isOpen }) => `${coins}${isOpen ? "?" : ""}`),
  ).toEqual(shown);
});

test("a card is out of reach while nobody on whose roll it acts has two dice", () => {
  const outOfReach = (own, rivals) => {
    const game = towns({ landmarks: own }, { landmarks: rivals });
    return ["stadium", "mine", "cheese-factory", "family-restaurant"].filter((id) =>
      isOutOfReach(game, CARD[id], game.cities[0]),
    );
  };
  const station = ["train-station"];
  expect([outOfReach([], []), outOfReach(station, []), outOfReach([], station)]).toEqual([
    ["mine", "cheese-factory", "family-restaurant"],
    ["family-restaurant"],
    ["cheese-factory"],
  ]);
});
