import { join } from "node:path";
import { gameNamed } from "../../builder/games";
import { builtOf } from "../../builder/save/build-info";
import { defaultOptions } from "../../engine/options";
import { ROOT } from "../../files/project";
import { readSave } from "../../files/read/files";
import { savedGameIn } from "../../formats/saved-game";
import { tableOnNode } from "../../testing/node-table";
import { seatPlayers, startGame } from "../../testing/quick-play";
import { hasFormat1 } from "../../testing/suite/fixtures";
import { builtSave } from "../../testing/suite/saves";
import { adapterTables, everyGame } from "../../testing/suite/tables";
import { byTier } from "../../testing/suite/tier";
import { TableDriver } from "../../testing/table-driver";
import { makeMove } from "../commands/moves";
import { readTableState } from "./saved-text";
import { MAX_SAVED_LENGTH, Store } from "./store";

describe.each(adapterTables())("%s", (id, tooling) => {
  let driver;
  let save;
  beforeAll(async () => {
    driver = await TableDriver.open(tooling, builtSave(tooling), 1);
    await startGame(driver, {
      players: tooling.table.rules.minPlayers,
      options: defaultOptions(tooling.table.rules),
    });
    save = await driver.save();
  });

  test("a load and a save give the same text", async () => {
    await driver.load(save);
    await driver.settle();
    expect(await driver.state()).toBe(save.LuaScriptState);
  });

  test("each table draws a key of its own, which the timing of every lobby event changes", async () => {
    const keyAfter = async (before, after) => {
      const other = await TableDriver.open(tooling, builtSave(tooling), 1);
      await other.send({ do: "wait", frames: before });
      await seatPlayers(other, tooling.table.rules.minPlayers, {});
      await other.send({ do: "wait", frames: after });
      await other.press("White", ({ kind }) => kind === "start");
      const { key } = (await other.tableState()).match.start;
      other.close();
      return key;
    };
    const keys = [await keyAfter(0, 1), await keyAfter(0, 1), await keyAfter(1, 0), await keyAfter(0, 2)];
    expect([keys[0], new Set(keys.flat()).size]).toEqual([keys[1], 24]);
  });

  test.each([
    ["not a Tablewright game", () => '{"turn": "本"}'],
    ["damaged", (state) => state.slice(0, -40)],
    ["damaged", (state) => state.replace("match=b", "match=b!")],
    ["damaged", (state) => state.replace(/:recap=\w*/, "")],
    ["damaged", (state) => state.replace(":turn=", ":turn===")],
    ["damaged", (state) => state.replace(/(?<=:seats=\w{30})\w/, (letter) => (letter === "b" ? "c" : "b"))],
    ["damaged", (state) => state.replace(":moves=", ":moves=aa")],
    ["damaged", (state) => state.replace("White", "Brown")],
    ["newer version", (state) => state.replace(":2:", ":3:")],
    ["another game", (state) => state.replace(id, "chess")],
    ["far longer", (state) => state + "a".repeat(50_000)],
  ])("a state that cannot be read (%s) is reported, and handed back unchanged", async (cause, spoil) => {
    const LuaScriptState = spoil(save.LuaScriptState);
    const { messages } = await driver.load({ ...save, LuaScriptState });
    expect(messages).toEqual([expect.objectContaining({ text: expect.stringContaining(cause) })]);
    expect(
      (await driver.send({ do: "sit", color: "Grey", name: `Late ${driver.people.length}` })).messages,
    ).toHaveLength(1);
    await driver.send({ do: "wait", frames: 120 });
    const saved = await driver.save();
    expect(saved.LuaScriptState).toBe(LuaScriptState);
    expect(saved.ObjectStates).toEqual(save.ObjectStates);
  });
});

describe.each(everyGame())("%s", (id, tooling) => {
  test("every one-letter edit, deletion and swap is refused", () => {
    const text = tableOnNode(tooling, { moves: 12 }).store.text();
    const edits = [...text].flatMap((letter, at) => {
      if (at % byTier(7, 1) > 0) return [];
      const edited = (middle, length = 1) => text.slice(0, at) + middle + text.slice(at + length);
      return [edited(letter === "b" ? "c" : "b"), edited(""), edited(text.slice(at + 1, at + 2) + letter, 2)];
    });
    const isRead = (edit) => edit !== text && !("cause" in readTableState(builtOf(tooling), edit));
    expect([edits.filter(isRead), readTableState(builtOf(tooling), text).text]).toEqual([[], text]);
  });

  if (hasFormat1(tooling))
    test("the script migrates a state of format 1 just as the commands do", async () => {
      const driver = await TableDriver.open(tooling, builtSave(tooling), 1);
      const { LuaScriptState } = readSave(join(ROOT, "src/games", id, "test/fixtures/save-1.json"));
      expect((await driver.load({ ...builtSave(tooling), LuaScriptState })).messages).toEqual([]);
      expect(await driver.state()).toBe(savedGameIn({ LuaScriptState }, "the fixture").text);
      driver.close();
    });
});

test("hundreds of the largest offers keep Chinatown's state within its budget, and the last can be undone", () => {
  const table = tableOnNode(gameNamed("chinatown"), {
    players: 6,
    until: ({ state }) => state.year === 1969 && state.phase === "trade",
  });
  const { state } = table.store.tableState.match;
  const lots = Object.entries(state.board.owners).slice(0, 12);
  const transfers = lots.map(([lot, from]) => ({ kind: "lot", lot: +lot, from, to: (from + 1) % 6 }));
  const seat = transfers[0].from;
  // The longest names leave least room.
  for (const assignment of table.store.tableState.seats)
    assignment.standIn = assignment.owner = {
      ...assignment.owner,
      name: "😀".repeat(18),
      steamId: "7".repeat(17),
    };
  table.store.changed("seats");
  // A game with more data has a longer layout, which brings the save to the limit.
  const build = { ...table.build, layout: table.build.layout + "x".repeat(500) };
  table.store = new Store({ game: table.game, build }, { tableState: table.store.tableState, texts: {} });
  const lengths = [];
  for (let count = 0; count < 200; count++) {
    expect(makeMove(table, { seat, move: { move: "propose", transfers } })).toBeUndefined();
    lengths.push(table.store.text().length);
    makeMove(table, { seat, move: { move: "cancel", offer: state.offers.at(-1).id } });
    expect(table.store.tableState.history.length).toBeGreaterThan(0);
  }
  expect(Math.max(...lengths)).toBeGreaterThan(MAX_SAVED_LENGTH - 500);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(MAX_SAVED_LENGTH);
});

test("a game of format 1 loses no more of its history than goes back past a reveal", () => {
  const historyOf = (id) =>
    savedGameIn(readSave(join(ROOT, "src/games", id, "test/fixtures/save-1.json")), id).tableState.history;
  // Chinatown's first two checkpoints lead to the end of a year, and to the reveal of the lots.
  expect([historyOf("chinatown").length, historyOf("macao").length]).toEqual([1, 3]);
});
