// Undo goes back past every move that is not revealing, so such a move must show nobody anything new.
import { range } from "../engine/lists";
import { play, startMatch } from "../engine/match";
import { allGames } from "../tools/games";
import { anyStart, forAll, mixedGame } from "../tools/testing/properties";
import { byTier } from "../tools/testing/tier";

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (_id, kit) => {
  const { rules } = kit.table;
  const viewsOf = ({ start, state }) =>
    JSON.stringify(range(start.players).map((seat) => rules.view(state, seat)));

  test("a move that can be taken back shows nothing of a deck, of later luck, or of another's secrets", () => {
    const leaks = new Set();
    let checked = 0;
    forAll(anyStart(kit), byTier(3, 12), (start) => {
      const { moves } = mixedGame(kit, start);
      const match = startMatch(rules, start);
      for (const played of moves.slice(0, 500)) {
        const finality = rules.finality(match.state, played.seat, played.move);
        const [unseen, secret] = [structuredClone(match), structuredClone(match)];
        play(rules, match, played);
        if (finality === "revealing") continue;
        checked += 1;
        kit.changeUnseen?.(unseen.state);
        unseen.streams.shuffles += 1000;
        play(rules, unseen, played);
        if (viewsOf(unseen) !== viewsOf(match)) leaks.add(`${played.move.move} shows what nobody knew`);

        kit.changeSecrets?.({ match: secret, drafts: {} }, (played.seat + 1) % start.players);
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
