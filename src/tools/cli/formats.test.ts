// What was stored with any format version must open for good. The fixtures are never made again.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeAll } from "../../engine/codec";
import { playedCodec } from "../../engine/match";
import { logMove, MAX_LOG_LENGTH } from "../../table/move-log";
import { newSitting } from "../../table/sitting";
import { allGames } from "../games";
import { disagreements } from "../play/agreement";
import { playBots } from "../play/bot-party";
import { savedGameIn } from "../play/saved-game";
import { ROOT } from "../project";
import { storeOf } from "../save/build-info";
import { inProcess } from "../testing/in-process";
import { playUntil, seatOwners } from "../testing/night";
import { openTable } from "../testing/tables";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const replay = async (...words) => JSON.parse((await inProcess(["replay", ...words, "--json"])).stdout);
function write(name, value) {
  writeFileSync(join(folder, name), JSON.stringify(value));
  return join(folder, name);
}

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  const fixtures = join(ROOT, "src/games", id, "fixtures");
  const named = (start) =>
    readdirSync(fixtures).filter((name) => name.startsWith(start) && !name.includes("expected"));
  const [record, save] = ["record-1.json", "save-1.json"].map((name) => join(fixtures, name));

  test.each([...named("record"), ...named("save")])("%s replays as it did", async (name) => {
    const { log, ...result } = await replay(join(fixtures, name));
    expect(result).toMatchObject(read(join(fixtures, name.replace(".json", ".expected.json"))));
    expect(log.length).toBeGreaterThan(result.moves);
  });

  test.each(named("save"))("the game of %s opens at a new table, and plays to the end", async (name) => {
    const party = await openTable(kit);
    await party.load({ ...(await party.save()), LuaScriptState: read(join(fixtures, name)).LuaScriptState });
    await seatOwners(party);
    expect(await disagreements(party)).toEqual([]);
    await playUntil(party, (_next, _finality, count) => count === 2);
    await playBots(party, () => false);
    expect(
      await replay(write("ended.json", { ObjectStates: [], LuaScriptState: await party.state() })),
    ).toMatchObject({
      finished: true,
      fault: null,
      notes: [],
    });
    party.close();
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
    const { rules } = kit.table;
    const { sitting } = savedGameIn(read(save), save);
    const moves = decodeAll(playedCodec(rules), sitting.log.moves);
    const full = { ...sitting.log, moves: "a".repeat(MAX_LOG_LENGTH) };
    logMove(rules, full, full.count + 1, moves[0]);
    expect([full.count, full.moves.length]).toEqual([sitting.log.count, MAX_LOG_LENGTH]);

    sitting.log = { ...sitting.log, count: 0, moves: "" };
    moves.slice(0, 9).forEach((played, index) => logMove(rules, sitting.log, index + 1, played));
    const stopped = await replay(
      write("long.json", {
        ...read(save),
        LuaScriptState: storeOf(kit, sitting).text(),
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
        write("new.json", { ...read(save), LuaScriptState: storeOf(kit, newSitting(kit.table)).text() }),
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
