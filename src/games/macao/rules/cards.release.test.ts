import { everyStart } from "../../../builder/bot-games";
import { gameNamed } from "../../../builder/games";
import { mixedGame, someSeeds } from "../../../testing/suite/properties";
import { CARD_IDS } from "./components";

const tooling = gameNamed("macao");

// Random bots play too, since the greedy bot hardly ever takes a card that costs four colours.
test("bot games keep the invariants, and within 5,000 of them every card is activated", () => {
  const [unseen, starts] = [new Set(CARD_IDS), everyStart(tooling)];
  for (const [game, seed] of someSeeds(5000).entries()) {
    if (unseen.size === 0) break;
    const { moves, error } = mixedGame(tooling, { ...starts[game % starts.length], seed });
    expect(error).toBeUndefined();
    for (const { move } of moves) unseen.delete(tooling.balance.activated(move));
  }
  expect([...unseen]).toEqual([]);
});
