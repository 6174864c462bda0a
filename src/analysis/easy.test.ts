import { botNamed, runBots } from "../builder/bot-games";
import { gameNamed } from "../builder/games";
import { range } from "../engine/lists";
import { defaultOptions } from "../engine/options";
import { testsOf } from "../testing/game-tests";

/** Every turn of some games among three Easy bots. */
function easyTurns(id) {
  const tooling = gameNamed(id);
  const [easy, turns] = [botNamed(tooling, "easy"), []];
  const watched = (turn) => {
    const move = easy(turn);
    turns.push({ seat: turn.seat, moves: turn.moves, view: structuredClone(turn.view()), move });
    return move;
  };
  const options = { ...defaultOptions(tooling.table.rules), ...testsOf(tooling).skillOptions };
  for (const seed of range(3))
    runBots(tooling, { players: 3, options, seed }, [watched, watched, watched], []);
  return turns;
}

const offers = ({ moves }, ...kinds) => moves.some(({ move }) => kinds.includes(move));

test.each([
  ["machi-koro", "build", ["pass"]],
  ["machi-koro-2", "build", ["pass"]],
  ["chinatown", "place", ["done", "take-back"]],
  ["china", "place", ["pass", "done", "exchange"]],
  ["macao", "activate", ["pass"]],
  ["macao-cards", "play", ["draw", "pass", "accept"]],
])("%s: an Easy bot that could %s does none of %j", (id, useful, idle) => {
  const chances = easyTurns(id).filter((turn) => offers(turn, useful) && offers(turn, ...idle));
  expect(chances.length).toBeGreaterThan(10);
  expect(chances.filter(({ move }) => idle.includes(move.move)).map(({ move }) => move)).toEqual([]);
});

test("machi-koro: it buys no Demolition Company, and builds a large landmark as soon as it can", () => {
  const turns = easyTurns("machi-koro");
  const rich = turns.filter(({ moves }) =>
    moves.some(({ move, landmark }) => move === "build" && landmark === "airport"),
  );
  expect(new Set(rich.map(({ move }) => move.move))).toEqual(new Set(["build"]));
  expect(turns.filter(({ move }) => move.move === "buy" && move.card === "demolition-company")).toEqual([]);
});

test("chinatown: it declines offers, and never withdraws its own", () => {
  const isOwn = easyTurns("chinatown")
    .filter(({ move }) => move.move === "cancel")
    .map(({ seat, view, move }) => view.offers.find(({ id }) => id === move.offer).proposer === seat);
  expect(new Set(isOwn)).toEqual(new Set([false]));
});
