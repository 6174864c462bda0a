// The leak test, at every table with secrets.
import { storeOf } from "../../builder/save/build-info";
import { play } from "../../engine/match";
import { testsOf } from "../../testing/game-tests";
import { nextMove, sightOf, startedDriver } from "../../testing/suite/night";
import { everyTable, openAt } from "../../testing/suite/tables";
import { contextFor } from "../table-game";

describe.each(everyTable("secrets"))("%s", (_id, tooling) => {
  const [ann, bo, cy] = tooling.table.places.map(({ color }) => color);
  let driver;
  afterEach(() => driver.close());

  test("nothing that others see or hear depends on a seat's secrets, and its owner's sight does", async () => {
    let ownerSawAChange = 0;
    for (const namedPosition of Object.keys(testsOf(tooling).positions)) {
      driver?.close();
      driver = await openAt(tooling, namedPosition);
      const [save, tableState] = [await driver.save(), await driver.tableState()];
      if (tableState.match === undefined) continue;
      testsOf(tooling).changeSecrets(tableState, 1);
      const worlds = [];
      for (const LuaScriptState of [save.LuaScriptState, storeOf(tooling, tableState).text()]) {
        const heard = driver.chat.length;
        await driver.load({ ...save, LuaScriptState });
        await driver.settle();
        const others = [];
        for (const color of [ann, cy, "Grey", "Black"]) others.push(await sightOf(driver, color));
        worlds.push({
          others,
          chat: driver.chat.slice(heard),
          owner: JSON.stringify(await sightOf(driver, bo)),
        });
      }
      expect({ ...worlds[1], owner: "" }).toEqual({ ...worlds[0], owner: "" });
      if (worlds[0].owner !== worlds[1].owner) ownerSawAChange += 1;
    }
    expect(ownerSawAChange).toBeGreaterThan(1);
  });
});

describe.each(everyTable("private events"))("%s", (_id, tooling) => {
  test("what an event tells one seat reaches that seat's player alone", async () => {
    const driver = await startedDriver(tooling);
    const { rules, words } = tooling.table;
    const context = contextFor(tooling.table, ["Ann", "Bo", "Cy"], (await driver.tableState()).options);
    let told = 0;
    for (let move = 0; move < 60; move++) {
      const [next, { match }] = [await nextMove(driver), await driver.tableState()];
      if (next === undefined) break;
      const secrets = play(rules, match, next).events.filter(({ audience }) => audience !== undefined);
      driver.chat.length = 0;
      await driver.make(next);
      const wanted = words
        .lines(secrets, context)
        .flatMap(({ audience, text }) =>
          audience.map((seat) => ({ to: tooling.table.places[seat].color, text })),
        );
      expect(driver.chat.filter(({ text }) => wanted.some((line) => line.text === text))).toMatchObject(
        wanted,
      );
      told += wanted.length;
    }
    expect(told).toBeGreaterThan(0);
    driver.close();
  });
});
