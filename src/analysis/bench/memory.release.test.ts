import { gameNamed } from "../../builder/games";
import { MoonSharp } from "../../testing/moonsharp/moonsharp";
import { playOnNode, startGame } from "../../testing/quick-play";
import { samplerTooling } from "../../testing/suite/small-games";
import { builtSave } from "../../testing/suite/saves";
import { TableDriver } from "../../testing/table-driver";

let host;
beforeAll(() => {
  host = new MoonSharp();
});
afterAll(() => host.stop());

const open = (tooling, save) =>
  TableDriver.open(tooling, save, 1, host.lua({ unit: "milliseconds", hear: () => undefined }));

test("a weak table that keeps its keys is seen to grow", async () => {
  const LuaScript = 'local kept = setmetatable({}, {__mode = "k"}) function onUpdate() kept[{}] = true end';
  const driver = await open(samplerTooling, { ...builtSave(samplerTooling), LuaScript });
  await driver.send({ do: "wait", frames: 1 });
  const before = await host.memory();
  await driver.send({ do: "wait", frames: 100 });
  expect((await host.memory()) - before).toBe(200);
});

/** Every store of a fixed size is full after this many moves. */
const FILLING_MOVES = 2000;
const MEASURED_MOVES = 700;

// What the games have in common is what can grow, so the two quickest stand for all.
test.each(["china", "macao-cards"])(
  "%s: over game after game, the script's memory stops growing",
  async (id) => {
    const tooling = gameNamed(id);
    const driver = await open(tooling, builtSave(tooling));
    await startGame(driver, { players: tooling.table.rules.minPlayers, options: {} });
    await playOnNode(driver, ({ store: { tableState } }) => {
      tableState.pace = "fast";
      for (const seat of tableState.seats) seat.owner = { steamId: "", name: "", bot: 1 };
    });
    const click = async (wanted) => {
      const control = driver.controlFor(await driver.tableState(), ({ kind }) => kind === wanted);
      await driver.send({ do: "click", color: "White", id: (await driver.buttonFor("White", control)).id });
      await driver.send({ do: "wait", frames: 100 });
    };
    const playAtLeast = async (least) => {
      let [moves, peak] = [0, 0];
      while (moves < least) {
        await driver.send({ do: "wait", frames: 300 });
        const { match } = await driver.tableState();
        // The first press of Start only warns that the people at the table have no seats.
        if (match === undefined) await click("start");
        else if (tooling.table.rules.result(match.state) !== undefined) {
          moves += match.movesMade;
          await driver.settle();
          await driver.state();
          // Caches fill and are dropped by turns, so only their peaks can be compared.
          peak = Math.max(peak, await host.memory());
          await click("rematch");
        }
      }
      return [moves, peak];
    };
    const [, full] = await playAtLeast(FILLING_MOVES);
    const [moves, later] = await playAtLeast(MEASURED_MOVES);
    expect((later - full) / moves).toBeLessThan(1);
  },
  600_000,
);
