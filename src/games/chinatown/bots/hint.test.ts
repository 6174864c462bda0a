import { botNamed, nextBotMove } from "../../../builder/bot-games";
import { gameNamed } from "../../../builder/games";
import { range } from "../../../engine/lists";
import { play, startMatch, turnOf } from "../../../engine/match";
import { defaultOptions } from "../../../engine/options";
import { contextFor } from "../../../table/table-game";
import { chinatown } from "../rules";

const tooling = gameNamed("chinatown");
const context = contextFor(tooling.table, ["Ann", "Bo", "Cy", "Di"], defaultOptions(chinatown));
const hintFor = (match, seat) => tooling.table.hint(turnOf(chinatown, match, seat), context).text;

function thirdTrading() {
  const match = startMatch(chinatown, { players: 4, options: context.options, seed: 1 });
  const bots = range(4).map(() => botNamed(tooling, "greedy"));
  while (match.state.year < 3 || match.state.phase !== "trade")
    play(chinatown, match, nextBotMove(tooling, match, bots));
  return match;
}

test("a hint finds the same trade when the others are ready and have been asked before", () => {
  const match = thirdTrading();
  const before = hintFor(match, 0);
  for (const seat of [1, 2, 3]) play(chinatown, match, { seat, move: { move: "ready", ready: true } });
  match.state.players[0].approached = [1, 2, 3];
  expect([before, hintFor(match, 0)]).toEqual([expect.stringContaining("Offer this"), before]);
});

test("a hint names the button that turns an offer down, and the cause", () => {
  const match = thirdTrading();
  const id = match.state.nextOffer;
  const transfers = [{ from: 0, to: 1, kind: "cash", amount: 10 }];
  play(chinatown, match, { seat: 1, move: { move: "propose", transfers, replaces: undefined } });
  expect(hintFor(match, 0)).toBe(
    `Hint: Decline offer ${id}. It gains you too little: about -$10k by the end.`,
  );
});
