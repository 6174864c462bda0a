// Undo goes back past every move that is not revealing, so such a move must show nobody anything new.
import { allGames } from "../../builder/games";
import { range } from "../../engine/lists";
import { play, startMatch } from "../../engine/match";
import { testsOf } from "../../testing/game-tests";
import { anyStart, forAll, mixedGame } from "../../testing/suite/properties";
import { byTier } from "../../testing/suite/tier";

describe.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))("%s", (_id, tooling) => {
  const { rules } = tooling.table;
  const viewsOf = ({ start, state }) =>
    JSON.stringify(range(start.players).map((seat) => rules.view(state, seat)));

  test("a move that can be taken back shows nothing of a deck, of later luck, or of another's secrets", () => {
    const leaks = new Set();
    let checked = 0;
    forAll(anyStart(tooling), byTier(3, 12), (start) => {
      const { moves } = mixedGame(tooling, start);
      const match = startMatch(rules, start);
      for (const played of moves.slice(0, 500)) {
        const finality = rules.finality(match.state, played.seat, played.move);
        const [unseen, secret] = [structuredClone(match), structuredClone(match)];
        play(rules, match, played);
        if (finality === "revealing") continue;
        checked += 1;
        testsOf(tooling).changeUnseen?.(unseen.state);
        unseen.streams.shuffles += 1000;
        play(rules, unseen, played);
        if (viewsOf(unseen) !== viewsOf(match)) leaks.add(`${played.move.move} shows what nobody knew`);

        testsOf(tooling).changeSecrets?.({ match: secret, drafts: {} }, (played.seat + 1) % start.players);
        play(rules, secret, played);
        const [one, other] = [match, secret].map(({ state }) =>
          JSON.stringify(rules.view(state, played.seat)),
        );
        if (one !== other) leaks.add(`${played.move.move} shows a rival's secret`);
      }
    });
    expect([[...leaks], checked > 100]).toEqual([[], true]);
  });
});
