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
  expect((await host.memory()).values - before.values).toBe(200);
});

test("deleted names are seen to pile up", async () => {
  const LuaScript = `local kept, n = {}, 0
    function onUpdate() n = n + 1 kept["a" .. n], kept["b" .. n] = 1, 1 kept["a" .. n], kept["b" .. n] = nil, nil end`;
  const driver = await open(samplerTooling, { ...builtSave(samplerTooling), LuaScript });
  await driver.send({ do: "wait", frames: 100 });
  expect((await host.memory()).deletedNames).toBeGreaterThanOrEqual(100);
});

/** The queue of old click handlers is full after this many moves. */
const FILLING_MOVES = 1200;
const MEASURED_MOVES = 500;

// What the games have in common is what can grow, so the two quickest stand for all.
test.each(["china", "macao-cards"])(
  "%s: over game after game, deleted names do not pile up, and only the caches of a fixed size still fill",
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
      let moves = 0;
      while (moves < least) {
        await driver.send({ do: "wait", frames: 300 });
        const { match } = await driver.tableState();
        // The first press of Start only warns that the people at the table have no seats.
        if (match === undefined) await click("start");
        else if (tooling.table.rules.result(match.state) !== undefined) {
          moves += match.movesMade;
          await driver.settle();
          await click("rematch");
        }
      }
      await driver.state();
      return [moves, await host.memory()];
    };
    const [, full] = await playAtLeast(FILLING_MOVES);
    const [moves, later] = await playAtLeast(MEASURED_MOVES);
    expect((later.deletedNames - full.deletedNames) / moves).toBeLessThan(0.1);
    expect((later.values - full.values) / moves).toBeLessThan(4);
  },
  600_000,
);
