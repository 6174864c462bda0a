import { anyStart, forAll, mixedGame } from "../../../tools/testing/properties";
import { kit } from "../tooling/kit";
import { CARD_IDS } from "./components";

// With random bots too, since greedy hardly ever takes a card of four colours.
test("1,000 bot games keep the invariants, and between them activate every card", () => {
  const activated = new Set();
  forAll(anyStart(kit), 1000, (start) => {
    const { moves, error } = mixedGame(kit, start);
    expect(error).toBeUndefined();
    for (const { move } of moves) activated.add(kit.balance.activated(move));
  });
  expect(CARD_IDS.filter((id) => !activated.has(id))).toEqual([]);
});
