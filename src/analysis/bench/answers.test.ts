import { inLua, openTable } from "../../testing/suite/tables";
import { gameNamed } from "../../builder/games";
import { startGame } from "../../testing/quick-play";
import { builtSave } from "../../testing/suite/saves";
import { watchGame } from "./answers";
import { BUDGETS } from "./measure";

const tooling = gameNamed("macao-cards");

test("each click of a game's first moves is answered within the budget", async () => {
  const { watcher, redraws } = await watchGame(tooling, builtSave(tooling), 6);
  expect(watcher.answers.length).toBeGreaterThan(12);
  expect(watcher.answers.filter(({ frames }) => frames > BUDGETS.answerFrames)).toEqual([]);
  expect(redraws.map((frames) => frames > 0 && frames <= BUDGETS.redrawFrames)).toEqual(Array(6).fill(true));
});

test(
  "whoever asks for a hint sees at once, and alone, that it is under way",
  inLua(async () => {
    const driver = await openTable(tooling);
    await startGame(driver, { players: 2, options: {} });
    const tableState = await driver.tableState();
    const colors = [tableState.match.state.current, 1 - tableState.match.state.current].map((seat) =>
      driver.colorOf(tableState, seat),
    );
    const waiting = async (color) => (await driver.send({ do: "look", color })).texts.includes("One moment…");
    await driver.send({ do: "hotkey", color: colors[0], label: "Hint" });
    expect([await waiting(colors[0]), await waiting(colors[1])]).toEqual([true, false]);
    await driver.send({ do: "wait", frames: 120 });
    expect(await waiting(colors[0])).toBe(false);
    driver.close();
  }),
);
