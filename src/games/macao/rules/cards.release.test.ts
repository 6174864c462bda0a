import { everyStart } from "../../../tools/play/bot-games";
import { mixedGame, someSeeds } from "../../../tools/testing/properties";
import { kit } from "../tooling/kit";
import { CARD_IDS } from "./components";

// With random bots too, since greedy hardly ever takes a card of four colours.
test("bot games keep the invariants, and within 5,000 of them every card is activated", () => {
  const [unseen, starts] = [new Set(CARD_IDS), everyStart(kit)];
  for (const [game, seed] of someSeeds(5000).entries()) {
    if (unseen.size === 0) break;
    const { moves, error } = mixedGame(kit, { ...starts[game % starts.length], seed });
    expect(error).toBeUndefined();
    for (const { move } of moves) unseen.delete(kit.balance.activated(move));
  }
  expect([...unseen]).toEqual([]);
});
