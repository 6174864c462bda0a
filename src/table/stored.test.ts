import { join } from "node:path";
import { defaultOptions } from "../engine/options";
import { gameNamed } from "../tools/games";
import { readSave } from "../tools/input/files";
import { seatPlayers, startGame } from "../tools/play/bot-party";
import { Party } from "../tools/play/party";
import { savedGameIn } from "../tools/play/saved-game";
import { ROOT } from "../tools/project";
import { builtOf } from "../tools/save/build-info";
import { tableOnNode } from "../tools/testing/node-table";
import { builtSave } from "../tools/testing/saves";
import { adapterTables, everyGame } from "../tools/testing/tables";
import { byTier } from "../tools/testing/tier";
import { makeMove } from "./play";
import { MAX_SAVED_LENGTH } from "./store";
import { readSitting } from "./stored";

describe.each(adapterTables())("%s", (id, kit) => {
  let party;
  let save;
  beforeAll(async () => {
    party = await Party.open(kit, builtSave(kit), 1);
    await startGame(party, { players: kit.table.rules.minPlayers, options: defaultOptions(kit.table.rules) });
    save = await party.save();
  });

  test("a load and a save give the same text", async () => {
    await party.load(save);
    await party.settle();
    expect(await party.state()).toBe(save.LuaScriptState);
  });

  test("each table draws a key of its own, which the moment of every lobby event changes", async () => {
    const keyAfter = async (before, after) => {
      const other = await Party.open(kit, builtSave(kit), 1);
      await other.send({ do: "wait", frames: before });
      await seatPlayers(other, kit.table.rules.minPlayers, {});
      await other.send({ do: "wait", frames: after });
      await other.press("White", ({ kind }) => kind === "start");
      const { key } = (await other.sitting()).match.start;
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
    const { messages } = await party.load({ ...save, LuaScriptState });
    expect(messages).toEqual([expect.objectContaining({ text: expect.stringContaining(cause) })]);
    expect(
      (await party.send({ do: "sit", color: "Grey", name: `Late ${party.people.length}` })).messages,
    ).toHaveLength(1);
    await party.send({ do: "wait", frames: 120 });
    const saved = await party.save();
    expect(saved.LuaScriptState).toBe(LuaScriptState);
    expect(saved.ObjectStates).toEqual(save.ObjectStates);
  });
});

describe.each(everyGame())("%s", (id, kit) => {
  test("every one-letter edit, deletion and swap is refused", () => {
    const text = tableOnNode(kit, { moves: 12 }).store.text();
    const edits = [...text].flatMap((letter, at) => {
      if (at % byTier(7, 1) > 0) return [];
      const edited = (middle, length = 1) => text.slice(0, at) + middle + text.slice(at + length);
      return [edited(letter === "b" ? "c" : "b"), edited(""), edited(text.slice(at + 1, at + 2) + letter, 2)];
    });
    const isRead = (edit) => edit !== text && !("cause" in readSitting(builtOf(kit), edit));
    expect([edits.filter(isRead), readSitting(builtOf(kit), text).text]).toEqual([[], text]);
  });

  test("the script migrates a state of format 1 just as the commands do", async () => {
    const party = await Party.open(kit, builtSave(kit), 1);
    const { LuaScriptState } = readSave(join(ROOT, "src/games", id, "fixtures/save-1.json"));
    expect((await party.load({ ...builtSave(kit), LuaScriptState })).messages).toEqual([]);
    expect(await party.state()).toBe(savedGameIn({ LuaScriptState }, "the fixture").text);
    party.close();
  });
});

test("hundreds of the largest offers keep Chinatown's state within its budget, and the last can be undone", () => {
  const table = tableOnNode(gameNamed("chinatown"), {
    players: 6,
    until: ({ state }) => state.year === 1969 && state.phase === "trade",
  });
  const { state } = table.store.sitting.match;
  const lots = Object.entries(state.board.owners).slice(0, 12);
  const transfers = lots.map(([lot, from]) => ({ kind: "lot", lot: +lot, from, to: (from + 1) % 6 }));
  const seat = transfers[0].from;
  // The longest names leave least room.
  for (const sitter of table.store.sitting.seats)
    sitter.standIn = sitter.owner = { ...sitter.owner, name: "😀".repeat(18), steamId: "7".repeat(17) };
  table.store.changed("seats");
  const lengths = [];
  for (let count = 0; count < 200; count++) {
    expect(makeMove(table, { seat, move: { move: "propose", transfers } })).toBeUndefined();
    lengths.push(table.store.text().length);
    makeMove(table, { seat, move: { move: "cancel", offer: state.offers.at(-1).id } });
    expect(table.store.sitting.history.length).toBeGreaterThan(0);
  }
  expect(Math.max(...lengths)).toBeGreaterThan(MAX_SAVED_LENGTH - 500);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(MAX_SAVED_LENGTH);
});

test("a game of format 1 loses no more of its history than goes back past a reveal", () => {
  const historyOf = (id) =>
    savedGameIn(readSave(join(ROOT, "src/games", id, "fixtures/save-1.json")), id).sitting.history;
  // Chinatown's first two checkpoints lead to the end of a year, and to the reveal of the lots.
  expect([historyOf("chinatown").length, historyOf("macao").length]).toEqual([1, 3]);
});
