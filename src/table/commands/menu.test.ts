import { join } from "node:path";
import { definitionFaults } from "../../builder/definition-faults";
import { gameNamed } from "../../builder/games";
import { builtOf } from "../../builder/save/build-info";
import { awaitedOf } from "../../engine/match";
import { ROOT } from "../../files/project";
import { readSave } from "../../files/read/files";
import { seatPlayers, seatWithBot } from "../../testing/quick-play";
import { heardAfter, startedDriver } from "../../testing/suite/night";
import { everyGame, openTable } from "../../testing/suite/tables";
import { readTableState } from "../state/saved-text";

const machiKoro = gameNamed("machi-koro");
let driver;
afterEach(() => driver?.close());

const is = (wanted) => (intent) => Object.entries(wanted).every(([key, value]) => intent[key] === value);
const controlsOf = async (color) => (await driver.send({ do: "controls", color })).controls;

async function menuOf(color) {
  await driver.press(color, is({ kind: "menu" }));
  const entries = (await controlsOf(color)).filter(({ id }) => id.startsWith("dialog/"));
  await driver.answer(color, "Cancel");
  return entries.map(({ label }) => label).slice(0, -1);
}

describe.each(everyGame())("%s", (_id, tooling) => {
  const [ann, bo] = tooling.table.places.map(({ color }) => color);

  test("the table shows Undo, Hint and Menu, and the Menu lists what each person may use", async () => {
    driver = await startedDriver(tooling);
    const labels = new Set((await controlsOf(bo)).map(({ label }) => label));
    expect(["Undo", "Hint", "Menu", "Repair", "Restart"].filter((label) => labels.has(label))).toEqual([
      "Undo",
      "Hint",
      "Menu",
    ]);
    const everyones = ["Quick play: turn on, to skip clicks with no choice", "Confirm my moves: turn on"];
    expect(await menuOf(bo)).toEqual([...everyones, "Repair: redraw every piece"]);
    expect(await menuOf(ann)).toEqual([
      ...everyones,
      "• Bots' pace: normal",
      "Bots' pace: slow",
      "Bots' pace: fast",
      "Repair: redraw every piece",
      "Restart: give up this game",
    ]);
  });

  test.each([1, 2, 3, 4])("the start names who starts, with seed %i", async (seed) => {
    driver = await openTable(tooling, seed);
    await seatPlayers(driver, 3, {});
    const heard = await driver.press(ann, is({ kind: "start" }));
    const { state } = (await driver.tableState()).match;
    const first = state.startPlayer ?? awaitedOf(tooling.table.rules.toAct(state))[0];
    expect(heard[0].text).toMatch(new RegExp(` ${["Ann", "Bo", "Cy"][first]} starts\\.$`));
  });
});

test("quick play is each player's own, also a guest's, and is saved", async () => {
  driver = await startedDriver(machiKoro, 2);
  const phaseSoon = async () => {
    await heardAfter(driver, { do: "wait", frames: 120 });
    const { roller, phase } = (await driver.tableState()).match.state.turn;
    return [roller, phase];
  };
  expect(await driver.press("Red", is({ kind: "quickPlay" }))).toMatchObject([{ to: "Red" }]);
  await driver.reload();
  expect([await phaseSoon(), (await menuOf("Red"))[0]]).toEqual([[0, "accept"], "Quick play: turn off"]);
  await driver.make({ seat: 0, move: { move: "accept" } });
  await driver.make({ seat: 0, move: { move: "pass" } });
  await driver.make({ seat: 1, move: { move: "roll", dice: 1 } });
  expect(await phaseSoon()).toEqual([1, "buy"]);
});

test("a game of format 1 that had quick play on gives it to every seat", () => {
  const { LuaScriptState: off } = readSave(join(ROOT, "src/games/machi-koro/test/fixtures/save-1.json"));
  const seatsIn = (text) =>
    readTableState(builtOf(machiKoro), text).tableState.seats.map(({ quickPlay }) => quickPlay);
  // The flag follows a number that is no longer used, and the eight options.
  const on = off.replace(/(:lobby=.{9})./, (_all, before) => `${before}b`);
  expect([new Set(seatsIn(off)), new Set(seatsIn(on))]).toEqual([new Set([false]), new Set([true])]);
});

test("the host sets the bots' pace", async () => {
  const movesAt = async (pace) => {
    driver?.close();
    driver = await openTable(machiKoro);
    await driver.send({ do: "sit", color: "Blue", name: "Host" });
    for (const place of [0, 1]) await driver.press("Blue", is({ kind: "addBot", place }));
    if (pace !== "normal")
      expect(await driver.press("Blue", is({ kind: "pace", pace }))).toMatchObject([
        { text: `Host set the bots' pace to ${pace}.` },
      ]);
    await driver.reload();
    await driver.press("Blue", is({ kind: "start" }));
    // The second press starts the game, and a table of fast bots then has no moment of rest to wait for.
    const start = driver.controlFor(await driver.tableState(), is({ kind: "start" }));
    await driver.send({ do: "click", color: "Blue", id: (await driver.buttonFor("Blue", start)).id });
    await driver.send({ do: "wait", frames: 1200 });
    return (await driver.tableState()).match.movesMade;
  };
  const [slow, normal, fast] = [await movesAt("slow"), await movesAt("normal"), await movesAt("fast")];
  expect([slow < normal / 1.5, fast > normal * 1.3]).toEqual([true, true]);
});

test("a bot has its colour in its name from the start", async () => {
  driver = await openTable(machiKoro);
  await seatWithBot(driver, 1, {});
  expect(driver.chat.at(-1).text).toBe("Bot (Red) is player 2.");
});

test.each([
  [{ move: "pass" }, "Pass? To take it back, you would have to ask the other players."],
  [{ move: "roll", dice: 1 }, "Roll one die? This cannot be undone."],
])("the question before %j says truly whether it can be taken back", async (move, question) => {
  driver = await startedDriver(machiKoro, 2);
  await driver.make({ seat: 0, move: { move: "accept" } });
  const seat = move.move === "pass" ? 0 : 1;
  if (seat === 1) await driver.make({ seat: 0, move: { move: "pass" } });
  const color = ["White", "Red"][seat];
  await driver.press(color, is({ kind: "confirming" }));
  await driver.make({ seat, move });
  expect((await driver.findAnswer(color, "OK")).tooltip).toBe(question);
});

test.each([
  [
    { presets: [{ key: "quick", options: {} }] },
    "messages/en.ts: presets.quick needs a label, a tooltip and a summary",
  ],
  [
    { presets: [{ key: "harbor", options: { sets: "all" } }] },
    `its preset "harbor" sets "sets" to "all", which is no option's value`,
  ],
  [{ lessons: Array(31) }, "it may have at most 30 lessons"],
])("a game is refused for %j", (changes, fault) => {
  expect(definitionFaults({ ...machiKoro.table, ...changes }, false)).toEqual([fault]);
});
