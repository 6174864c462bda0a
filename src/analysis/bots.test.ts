import { botNamed, nextBotMove } from "../builder/bot-games";
import { allGames } from "../builder/games";
import { encode } from "../engine/codec";
import { best, range } from "../engine/lists";
import { botMove, moversOf, play, startMatch, turnOf } from "../engine/match";
import { defaultOptions } from "../engine/options";
import { FRAME_ALLOWANCE, setPacer } from "../engine/work-budget";
import { contextFor } from "../table/table-game";
import { testsOf } from "../testing/game-tests";
import { anyStart, forAll, winsAmongRandom } from "../testing/suite/properties";
import { byTier } from "../testing/suite/tier";
import { fit } from "./fitting";
import { shareInterval } from "./interval";
import { evolve } from "./tuning";

test("the interval is Wilson's", () => {
  const rounded = (...counts) => shareInterval(...counts).map((share) => Number(share.toFixed(4)));
  expect([rounded(50, 100), rounded(0, 10), rounded(10, 10)]).toEqual([
    [0.4038, 0.5962],
    [0, 0.2775],
    [0.7225, 1],
  ]);
});

describe.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))("%s", (_id, tooling) => {
  const { rules } = tooling.table;
  const strong = botNamed(tooling, "strong");

  /** Every position of some games in which the three bots are mixed, with the seat that is to move. */
  function forEachTurn(games, visit, examples) {
    forAll(
      anyStart(tooling),
      games,
      (start) => {
        const match = startMatch(rules, start);
        const bots = range(start.players).map(
          (seat) => tooling.table.bots[seat === 1 ? start.seed % 3 : 2].play,
        );
        while (rules.result(match.state) === undefined) {
          const movers = moversOf(rules.toAct(match.state));
          visit(match, movers[match.movesMade % movers.length]);
          expect(play(rules, match, nextBotMove(tooling, match, bots)).refusal).toBeUndefined();
        }
      },
      examples,
    );
  }

  test("no bot's move, and no hint, changes with what its seat cannot see", () => {
    const context = contextFor(tooling.table, range(rules.maxPlayers).map(String), defaultOptions(rules));
    const choices = (match, seat) => [
      ...tooling.table.bots.map((bot) =>
        botMove(rules, { ...match, streams: { ...match.streams } }, seat, bot.play),
      ),
      tooling.table.hint(turnOf(rules, { ...match, streams: { ...match.streams } }, seat), context).text,
    ];
    let changed = 0;
    forEachTurn(byTier(2, 8), (match, seat) => {
      if (match.movesMade % 3 > 0) return;
      const other = structuredClone(match);
      // Future dice and shuffles, the order of every deck, and all that the others hold in secret.
      other.streams = { ...other.streams, dice: other.streams.dice.map((value) => value + 1), shuffles: 7 };
      testsOf(tooling).changeUnseen?.(other.state);
      for (const rival of range(match.start.players))
        if (rival !== seat && !match.start.options.openCash)
          testsOf(tooling).changeSecrets?.({ match: other, drafts: {} }, rival);
      if (encode(rules.stateSchema, other.state) !== encode(rules.stateSchema, match.state)) changed += 1;
      const seen = choices(match, seat);
      expect(choices(other, seat)).toEqual(seen);
      expect(seen.at(-1)).toMatch(/^Hint: (?!.*(undefined|NaN)).+[.!]$/);
    });
    expect(changed).toBeGreaterThan(10);
  });

  test("strong thinks for two seconds of frames at most, with every number of players", () => {
    let longest = 0;
    const everyCount = range(rules.maxPlayers - rules.minPlayers + 1).map((more) => ({
      players: rules.minPlayers + more,
      options: defaultOptions(rules),
      seed: more,
    }));
    forEachTurn(
      byTier(1, 16),
      (match, seat) => {
        let [frames, spent] = [1, 0];
        setPacer((cost) => {
          if (spent > 0 && spent + cost > (tooling.table.thinkingAllowance ?? FRAME_ALLOWANCE))
            [frames, spent] = [frames + 1, 0];
          spent += cost;
        });
        botMove(rules, { ...match, streams: { ...match.streams } }, seat, strong);
        setPacer(undefined);
        longest = Math.max(longest, frames);
      },
      everyCount,
    );
    expect(longest).toBeGreaterThan(5);
    expect(longest).toBeLessThanOrEqual(120);
  });

  test("strong beats random", () => {
    const games = byTier(10, 30);
    expect(winsAmongRandom(tooling, "strong", games)).toBeGreaterThanOrEqual(0.9 * games);
  });
});

describe("tuning", () => {
  const tooling = allGames().find(({ table }) => table.rules.id === "macao-cards");
  /** It plays as `greedy` does, but one weight says whether to call Macao, which a sound bot always does. */
  function rate(turn, { calling }) {
    const move = botNamed(tooling, "greedy")(turn);
    const silent = { move: { ...move, call: false }, score: 0 };
    return move.call ? [{ move, score: calling }, silent] : [{ move, score: 0 }];
  }
  const advise = (turn, weights) => best(rate(turn, weights), ({ score }) => score);
  const spoilt = { ...tooling, tuning: { ...tooling.tuning, advise, weights: { calling: -0.1 } } };

  test.each([
    ["trying changed weights", () => evolve(spoilt, 400, 1)],
    ["fitting", () => fit(spoilt, rate, 200, 1, 200)],
  ])("by %s mends a weight that is plainly wrong, and the same seed gives the same result", (_how, run) => {
    const [first, again] = range(2).map(() => [...run()].at(-1).weights.calling);
    expect([first > 0, again]).toEqual([true, first]);
  });
});
