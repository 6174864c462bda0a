// Each of our parsers gets small changes to a clean input: it reads them or refuses clearly.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { builtOf } from "../builder/save/build-info";
import { requestFrom } from "../cli/drive-requests";
import { BadInput } from "../files/bad-input";
import { parseJson } from "../files/json";
import { ROOT } from "../files/project";
import { checkedSave } from "../files/save";
import { recordFrom } from "../formats/records";
import { replayRecord } from "../formats/replay";
import { scenarioFiles } from "../formats/scenario-files";
import { runOnNode, scenariosFrom } from "../formats/scenarios";
import { readTableState } from "../table/state/saved-text";
import { drawingsAt } from "./gestures";
import { hasFormat1, oldestFixture } from "./suite/fixtures";
import { editsOf, spoiltJson } from "./suite/mutations";
import { playUntil, startedDriver } from "./suite/night";
import { forAll, forAllAsync } from "./suite/properties";
import { samplerTooling } from "./suite/small-games";
import { adapterTables, everyGame } from "./suite/tables";
import { byTier } from "./suite/tier";

/** Anything but one clear line of refusal fails the test, and so does a parser that reads all or nothing. */
async function fuzz(cleanOnes, runs, read) {
  for (const clean of cleanOnes) {
    const outcomes = new Set();
    await forAllAsync(spoiltJson(clean), runs, async (text) => {
      try {
        await read(text);
        outcomes.add("read");
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        expect(error.message).toMatch(/^input: [^\n]+$/);
        outcomes.add("refused");
      }
    });
    expect(outcomes.size).toBe(2);
  }
}

async function playedDriver(tooling) {
  const driver = await startedDriver(tooling);
  await playUntil(driver, (_next, _finality, count) => count === 25);
  return driver;
}

describe.each(everyGame())("%s", (id, tooling) => {
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  const folder = join(ROOT, "src/games", id);

  if (hasFormat1(tooling))
    test("a saved state of format 1 is refused, or can be drawn", () => {
      // Format 1 has no checksum, so some of its edits are read.
      const { LuaScriptState } = read(join(folder, "test/fixtures/save-1.json"));
      const runs = byTier(100, 500);
      let damaged = 0;
      forAll(editsOf(LuaScriptState), runs, (text) => {
        const { tableState, cause } = readTableState(builtOf(tooling), text);
        if (tableState !== undefined) drawingsAt(tooling, { tableState, people: [] });
        if (cause === "damaged") damaged += 1;
      });
      expect(damaged).toBeGreaterThan(0.34 * runs);
    });

  test("a record", () => {
    const record = read(oldestFixture(tooling, "record"));
    return fuzz([{ ...record, moves: record.moves.slice(0, 12) }], byTier(200, 1500), (text) =>
      replayRecord(...recordFrom(parseJson(text, "input"), "input")),
    );
  });

  test("a scenario", () => {
    const scenarios = scenarioFiles(join(folder, "test/scenarios")).map((file) => read(file)[0]);
    return fuzz(scenarios, byTier(100, 200), (text) =>
      scenariosFrom(parseJson(text, "input"), "input").map(runOnNode),
    );
  });
});

test.each(adapterTables())(
  "%s: the script refuses the same states, and hands each back unchanged",
  async (_id, tooling) => {
    const driver = await playedDriver(tooling);
    const save = await driver.save();
    await forAllAsync(editsOf(save.LuaScriptState), 12, async (LuaScriptState) => {
      const { messages } = await driver.load({ ...save, LuaScriptState });
      await driver.settle();
      expect([messages.length > 0, await driver.state()]).toEqual([
        "cause" in readTableState(builtOf(tooling), LuaScriptState),
        LuaScriptState,
      ]);
    });
    driver.close();
  },
);

test("a save file", async () => {
  const driver = await playedDriver(samplerTooling);
  const ofEachKind = new Map((await driver.save()).ObjectStates.map((object) => [object.Name, object]));
  const TabStates = { 0: { title: "", body: "", color: "Grey", id: 0 } };
  driver.expectsErrors = true;
  await fuzz([{ ObjectStates: [...ofEachKind.values()], TabStates }], byTier(60, 300), async (text) => {
    await driver.load(checkedSave(parseJson(text, "input"), "input"));
    await driver.send({ do: "look", color: "Red", picture: true });
  });
  driver.close();
});

test("drive's requests", async () => {
  const driver = await playedDriver(samplerTooling);
  const { pieces, controls } = await driver.send({ do: "look", color: "Grey" });
  const requests = [
    { do: "click", color: "Red", id: controls[0].id, late: false },
    { do: "drop", color: "Red", guid: pieces.find(({ locked }) => !locked).guid, position: [0, 1, 0] },
    { do: "wait", frames: 3 },
    { do: "sit", color: "Grey", name: "Eve" },
  ];
  await fuzz(requests, byTier(150, 600), async (text) => {
    const request = requestFrom(text, "input");
    await driver.attempt(request.do === "sit" ? { name: request.color, ...request } : request);
  });
  driver.close();
});
