// What was stored with any format version must open for good. The fixtures are never made again.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { allGames } from "../builder/games";
import { storeOf } from "../builder/save/build-info";
import { decodeAll } from "../engine/codec";
import { playedSchema } from "../engine/match";
import { ROOT } from "../files/project";
import { savedGameIn } from "../formats/saved-game";
import { logMove, MAX_LOG_LENGTH } from "../table/state/move-log";
import { newTableState } from "../table/state/table-state";
import { disagreements } from "../testing/agreement";
import { playBots } from "../testing/quick-play";
import { oldestFixture } from "../testing/suite/fixtures";
import { inProcess } from "../testing/suite/in-process";
import { playUntil, seatOwners } from "../testing/suite/night";
import { openTable } from "../testing/suite/tables";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const replay = async (...words) => JSON.parse((await inProcess(["replay", ...words, "--json"])).stdout);
function write(name, value) {
  writeFileSync(join(folder, name), JSON.stringify(value));
  return join(folder, name);
}

describe.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))("%s", (id, tooling) => {
  const fixtures = join(ROOT, "src/games", id, "test/fixtures");
  const named = (start) =>
    readdirSync(fixtures).filter((name) => name.startsWith(start) && !name.includes("expected"));
  const [record, save] = ["record", "save"].map((kind) => oldestFixture(tooling, kind));

  test.each([...named("record"), ...named("save")])("%s replays as it did", async (name) => {
    const { log, ...result } = await replay(join(fixtures, name));
    expect(result).toMatchObject(read(join(fixtures, name.replace(".json", ".expected.json"))));
    expect(log.length).toBeGreaterThan(result.moves);
  });

  test.each(named("save"))("the game of %s opens at a new table, and plays to the end", async (name) => {
    const driver = await openTable(tooling);
    await driver.load({
      ...(await driver.save()),
      LuaScriptState: read(join(fixtures, name)).LuaScriptState,
    });
    await seatOwners(driver);
    expect(await disagreements(driver)).toEqual([]);
    await playUntil(driver, (_next, _finality, count) => count === 2);
    await playBots(driver, () => false);
    expect(
      await replay(write("ended.json", { ObjectStates: [], LuaScriptState: await driver.state() })),
    ).toMatchObject({
      finished: true,
      fault: null,
      notes: [],
    });
    driver.close();
  });

  test("replay prints the log and the result, and writes the record of a save", async () => {
    expect((await inProcess(["replay", record])).stdout).toMatch(/\n\n1\. Player \d/);
    const { summary } = await replay(save, "--record", join(folder, `${id}.json`));
    expect((await replay(join(folder, `${id}.json`))).summary).toEqual(summary);
  });

  test("a replay on other rules or data says so, and an illegal move fails", async () => {
    const clean = read(record);
    expect((await replay(write("other.json", { ...clean, rulesVersion: 99, dataHash: 1 }))).notes).toEqual([
      expect.stringContaining("version 99"),
      expect.stringContaining("other game data"),
    ]);
    expect(
      await inProcess(["replay", write("illegal.json", { ...clean, moves: clean.moves.slice(-1) })]),
    ).toMatchObject({ status: 1, stdout: expect.stringContaining("Move 1 is refused") });
  });

  test("a record that has run out of room says where it stops", async () => {
    const { rules } = tooling.table;
    const { tableState } = savedGameIn(read(save), save);
    const moves = decodeAll(playedSchema(rules), tableState.log.moves);
    const full = { ...tableState.log, moves: "a".repeat(MAX_LOG_LENGTH) };
    logMove(rules, full, full.count + 1, moves[0]);
    expect([full.count, full.moves.length]).toEqual([tableState.log.count, MAX_LOG_LENGTH]);

    tableState.log = { ...tableState.log, count: 0, moves: "" };
    moves.slice(0, 9).forEach((played, index) => logMove(rules, tableState.log, index + 1, played));
    const stopped = await replay(
      write("long.json", {
        ...read(save),
        LuaScriptState: storeOf(tooling, tableState).text(),
      }),
    );
    expect(stopped).toMatchObject({
      summary: (await replay(save)).summary,
      fault: null,
      notes: [expect.stringContaining(`stops at move 9 of ${moves.length}`)],
    });
  });

  test.each([
    [() => ["upgrade", save, "--out", save], "that is the original"],
    [
      () => ["upgrade", write("foreign.json", { ObjectStates: [], LuaScriptState: "{}" })],
      "not a Tablewright game",
    ],
    [
      () => [
        "replay",
        write("cut.json", { ...read(save), LuaScriptState: read(save).LuaScriptState.slice(0, 99) }),
      ],
      "it is damaged",
    ],
    [
      () => [
        "replay",
        write("new.json", {
          ...read(save),
          LuaScriptState: storeOf(tooling, newTableState(tooling.table)).text(),
        }),
      ],
      "has not started",
    ],
    [() => ["replay", write("later.json", { ...read(record), format: 3 })], "newer release"],
  ])("bad input %#: one line and exit code 2", async (words, cause) => {
    expect(await inProcess(words())).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(new RegExp(`^tablewright: .*${cause}.*\n$`)),
    });
  });
});
