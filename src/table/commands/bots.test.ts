// The hard bot and the Hint button, at every built table.
import { allGames } from "../../builder/games";
import { moversOf, turnOf } from "../../engine/match";
import { disagreements, pictureOf } from "../../testing/agreement";
import { testsOf } from "../../testing/game-tests";
import { layoutFaults } from "../../testing/layout";
import { playOnNode, seatPlayers } from "../../testing/quick-play";
import {
  gameText,
  heardAfter,
  playUntil,
  repeatWhile,
  sightOf,
  skipUntil,
  startedDriver,
} from "../../testing/suite/night";
import { firstSeed } from "../../testing/suite/properties";
import { adapterTables, everyTable, openAt, openInLua, openTable } from "../../testing/suite/tables";
import { namesOf } from "../table";
import { contextFor } from "../table-game";

/** With the 20 frames that follow each click, this makes two seconds, including the redraw and the save. */
const THINKING_FRAMES = 100;

let driver;
const isHint = ({ kind }) => kind === "hint";
const hintFor = async (color) => [
  ...(await driver.press(color, isHint)),
  ...(await heardAfter(driver, { do: "wait", frames: THINKING_FRAMES })),
];
const decides =
  (wanted) =>
  ({ seat }, _finality, count, { state }) =>
    count > 8 && seat === wanted && !driver.tooling.table.rules.toAct(state).automatic;
async function checkAndClose() {
  await driver.settle();
  expect(await disagreements(driver)).toEqual([]);
  driver.close();
}

describe.each(everyTable())("%s", (_id, tooling) => {
  const { rules, places } = tooling.table;
  const [ann, bo] = places.map(({ color }) => color);
  afterEach(checkAndClose);
  const level = (wanted) => (intent) => intent.kind === "level" && intent.level === wanted;

  test("the lobby sets a bot to easy, normal or hard, for those in charge", async () => {
    driver = await openTable(tooling);
    await seatPlayers(driver, 2, {});
    await driver.press(ann, (intent) => intent.kind === "addBot" && intent.place === 2);
    expect(layoutFaults(await pictureOf(driver))).toEqual([]);
    expect(await driver.press(bo, level(2))).toMatchObject([{ to: bo }]);
    const names = [];
    for (const wanted of [0, 1, 2]) {
      await driver.press(ann, level(wanted));
      await driver.reload();
      names.push(tooling.table.bots[(await driver.tableState()).seats[2].owner.bot].name);
    }
    expect(names).toEqual(["random", "greedy", "strong"]);
  });

  test("a hint is the strong bot's, reaches only its asker, and changes nothing", async () => {
    driver = await startedDriver(tooling);
    await skipUntil(driver, decides(1));
    const [tableState, before] = [
      await driver.tableState(),
      [await driver.state(), await sightOf(driver, ann)],
    ];
    const context = contextFor(tooling.table, namesOf(tooling.table, tableState), tableState.options);
    const { text } = tooling.table.hint(turnOf(rules, tableState.match, 1), context);
    expect(await hintFor(bo)).toMatchObject([{ to: bo, text }]);
    expect([await driver.state(), await sightOf(driver, ann)]).toEqual(before);
  });

  test("the lobby turns hints off, and that is saved", async () => {
    driver = await openTable(tooling);
    await seatPlayers(driver, 3, {});
    await expect(driver.press(bo, ({ kind }) => kind === "hints")).rejects.toThrow("no control");
    await driver.press(ann, ({ kind }) => kind === "hints");
    await driver.press(ann, ({ kind }) => kind === "start");
    await driver.reload();
    expect(driver.controlFor(await driver.tableState(), isHint)).toBeUndefined();
    expect(await heardAfter(driver, { do: "hotkey", color: ann, label: "Hint" })).toMatchObject([
      { to: ann, text: "Hints were turned off for this game." },
    ]);
  });

  test("a hint never reaches someone who has taken its asker's colour", async () => {
    driver = await startedDriver(tooling);
    await skipUntil(driver, decides(1));
    const heard = await heardAfter(
      driver,
      { do: "hotkey", color: bo, label: "Hint" },
      { do: "sit", color: "Grey", name: "Bo" },
      { do: "sit", color: bo, name: "Spy" },
      { do: "wait", frames: THINKING_FRAMES },
    );
    expect(heard.filter(({ text }) => text.startsWith("Hint"))).toEqual([]);
  });
});

describe.each(adapterTables())("%s", (_id, tooling) => {
  const { rules, places } = tooling.table;
  const [ann, bo] = places.map(({ color }) => color);
  afterEach(checkAndClose);

  test("a hint comes within two seconds of thought, also in the most expensive positions", async () => {
    const hints = [];
    for (const name of testsOf(tooling).expensivePositions) {
      driver?.close();
      driver = await openAt(tooling, name);
      const tableState = await driver.tableState();
      const [seat] = rules.toAct(tableState.match.state).automatic
        ? []
        : moversOf(rules.toAct(tableState.match.state));
      if (seat !== undefined)
        hints.push(
          (await hintFor(driver.colorOf(tableState, seat))).some(({ text }) => text.startsWith("Hint: ")),
        );
    }
    expect(new Set(hints)).toEqual(new Set([true]));
  });

  test("a hint that fails is reported to its asker, and the bots play on", async () => {
    driver = await startedDriver(tooling);
    await skipUntil(driver, decides(1));
    const save = await driver.save();
    save.LuaScript = save.LuaScript.replace(/\bhint ?= ?function\([^)]*\)/g, '$& error("broken")');
    await driver.load(save);
    await driver.settle();
    driver.expectsErrors = true;
    expect(await hintFor(bo)).toMatchObject([
      { text: expect.stringContaining("broken") },
      { to: bo, text: expect.stringContaining("did not work") },
    ]);
    const before = await gameText(driver);
    await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === 1);
    await driver.answer(ann, "A hard bot");
    await heardAfter(driver, { do: "wait", frames: 2 * THINKING_FRAMES });
    expect(await gameText(driver)).not.toBe(before);
  });
});

describe("a Machi Koro bot that is thinking", () => {
  const [tooling] = allGames();
  const ann = tooling.table.places[0].color;

  test.each([13, 18, 30])("makes no move after an undo %i frames into its turn", async (frames) => {
    driver = await startedDriver(tooling, 2, 1, {}, openInLua);
    await driver.press(ann, (intent) => intent.kind === "handOver" && intent.place === 1);
    await driver.answer(ann, "A hard bot");
    const next = await playUntil(
      driver,
      ({ seat }, finality, count) => count > 12 && seat === 0 && finality === "final",
    );
    const before = await gameText(driver);
    await driver.make(next);
    const isRolling = async () => (await driver.tableState()).match.state.turn.phase !== "buy";
    await repeatWhile(isRolling, 600, () => driver.send({ do: "wait", frames: 1 }));
    await driver.settle();
    await heardAfter(
      driver,
      { do: "wait", frames },
      { do: "hotkey", color: ann, label: "Undo" },
      { do: "wait", frames: 300 },
    );
    expect([await gameText(driver), await disagreements(driver)]).toEqual([before, []]);
    driver.close();
  });
});

test.each([1, 2])("after a take-back, the hint is the roll of %i that must be made again", async (dice) => {
  const [tooling] = allGames();
  const hasAChoice = ({ seat, move }, _finality, _count, { state }) =>
    seat === 0 && move.move === "roll" && state.cities[0].landmarks.includes("train-station");
  await firstSeed(20, async (seed) => {
    driver?.close();
    driver = await startedDriver(tooling, 2, seed);
    return (await skipUntil(driver, hasAChoice)) !== undefined;
  });
  const move = { move: "roll", dice };
  await playOnNode(driver, ({ store }) => store.tableState.owed.push({ seat: 0, move }));
  const { options } = await driver.tableState();
  const heard = await heardAfter(
    driver,
    { do: "hotkey", color: tooling.table.places[0].color, label: "Hint" },
    { do: "wait", frames: THINKING_FRAMES },
  );
  expect(heard).toMatchObject([
    { text: `Hint: ${tooling.table.words.move(move, contextFor(tooling.table, [], options))}.` },
  ]);
  driver.close();
});
