// What the table tells a player that a move would bring is what the rules then give them.
import { gameNamed } from "../../../builder/games";
import { defaultOptions } from "../../../engine/options";
import { drawingsAt } from "../../../testing/gestures";
import { tourOfGame } from "../../../testing/languages/tour";
import { stateAfter } from "../../../testing/suite/rules";
import { estateOf } from "../rules/groups";
import { partiesTo } from "../rules/offers";

const tooling = gameNamed("chinatown");
const { rules } = tooling.table;
const gainOf = (before, after, seat) =>
  estateOf(after.board, seat).income - estateOf(before.board, seat).income;

test.each([3, 5])(
  "each lit lot and each offer shows the true change in income, with %i players",
  (players) => {
    const checked = { lots: 0, offers: 0 };
    for (const stop of tourOfGame(tooling, players, defaultOptions(rules), players)) {
      const { match } = stop.tableState;
      for (const { controls, labels } of drawingsAt(tooling, stop)) {
        for (const { intent, text } of controls.filter((control) => control.intent.move?.move === "place")) {
          expect(text).toBe(`+${gainOf(match.state, stateAfter(rules, match, intent), intent.seat)}`);
          checked.lots += 1;
        }
        const id = controls.find(({ key }) => key.startsWith("accept_"))?.intent.target.offer;
        const offer = match?.state.offers.find((each) => each.id === id);
        const [other, third] = partiesTo(offer?.transfers ?? []).filter((seat) => seat !== offer.proposer);
        const played = { seat: other, move: { move: "accept", offer: id } };
        if (other === undefined || third !== undefined || rules.check(match.state, other, played.move))
          continue;
        const after = stateAfter(rules, match, played);
        const shown = labels.flatMap(
          ({ text }) => /^([-+±])\$?(\d+)(k| a year)/.exec(text)?.slice(1, 3).join("") ?? [],
        );
        expect(shown.map((text) => Number(text.replace("±", "")))).toEqual(
          [offer.proposer, other].map((seat) => gainOf(match.state, after, seat)),
        );
        checked.offers += 1;
      }
    }
    expect([checked.lots > 20, checked.offers > 3]).toEqual([true, true]);
  },
);
