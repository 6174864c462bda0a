// What was stored with any format version must open for good. The fixtures are never made again.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeAll } from "../../engine/codec";
import { playedCodec } from "../../engine/match";
import { logMove, MAX_LOG_LENGTH } from "../../table/move-log";
import { storeOf } from "../save/build-info";
import { allGames } from "../games";
import { disagreements } from "../play/agreement";
import { playBots } from "../play/bot-party";
import { Party } from "../play/party";
import { savedGameIn } from "../play/saved-game";
import { ROOT } from "../project";
import { tablewright } from "../testing/command";
import { standsForAll } from "../testing/needs";
import { playUntil } from "../testing/night";
import { builtSave } from "../testing/tables";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const replay = (...words) => JSON.parse(tablewright(["replay", ...words, "--json"]).stdout);
function write(name, value) {
  writeFileSync(join(folder, name), JSON.stringify(value));
  return join(folder, name);
}

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  const fixtures = join(ROOT, "src/games", id, "fixtures");
  const named = (start) =>
    readdirSync(fixtures).filter((name) => name.startsWith(start) && !name.includes("expected"));
  const [record, save] = ["record-1.json", "save-1.json"].map((name) => join(fixtures, name));

  test.each([...named("record"), ...named("save")])("%s replays as it did", (name) => {
    const { log, ...result } = replay(join(fixtures, name));
    expect(result).toMatchObject(read(join(fixtures, name.replace(".json", ".expected.json"))));
    expect(log.length).toBeGreaterThan(result.moves);
  });

  test.each(named("save"))("%s is upgraded, keeps its original, and plays to the end", async (name) => {
    const old = read(join(fixtures, name));
    const extra = {
      GUID: "123456",
      Name: "Bag",
      Nickname: "Snacks",
      Transform: { posX: 90, scaleX: 1, scaleY: 1, scaleZ: 1 },
    };
    const path = write(name, { ...old, ObjectStates: [...old.ObjectStates, extra] });
    const original = readFileSync(path, "utf8");
    const upgraded = read(/Upgraded to (.*)/.exec(tablewright(["upgrade", path]).stdout)[1]);
    expect(readFileSync(path, "utf8")).toBe(original);
    expect([upgraded.LuaScript === builtSave(kit).LuaScript, upgraded.ObjectStates.pop()]).toEqual([
      true,
      extra,
    ]);

    const party = await Party.open(kit, upgraded, 1);
    for (const { place, owner } of (await party.sitting()).seats)
      await party.send({
        do: "sit",
        color: kit.table.places[place].color,
        name: owner.name,
        steamId: owner.steamId,
      });
    await party.settle();
    expect(await disagreements(party)).toEqual([]);
    await playUntil(party, (_next, _finality, count) => count === 2);
    await playBots(party, () => false);
    expect(replay(write("ended.json", await party.save()))).toMatchObject({
      finished: true,
      fault: null,
      notes: [],
    });
    party.close();
  });

  if (!standsForAll(id)) return;

  test("replay prints the log and the result, and writes the record of a save", () => {
    expect(tablewright(["replay", record]).stdout).toMatch(/\n\n1\. Player \d\n/);
    const { summary } = replay(save, "--record", join(folder, `${id}.json`));
    expect(replay(join(folder, `${id}.json`)).summary).toEqual(summary);
  });

  test("a replay on other rules or data says so, and an illegal move fails", () => {
    const clean = read(record);
    expect(replay(write("other.json", { ...clean, rulesVersion: 99, dataHash: 1 })).notes).toEqual([
      expect.stringContaining("version 99"),
      expect.stringContaining("other game data"),
    ]);
    expect(
      tablewright(["replay", write("illegal.json", { ...clean, moves: clean.moves.slice(-1) })]),
    ).toMatchObject({ status: 1, stdout: expect.stringContaining("Move 1 is refused") });
  });

  test("a record that has run out of room says where it stops", () => {
    const { rules } = kit.table;
    const { sitting } = savedGameIn(read(save), save);
    const moves = decodeAll(playedCodec(rules), sitting.log.moves);
    const full = { ...sitting.log, moves: "a".repeat(MAX_LOG_LENGTH) };
    logMove(rules, full, full.count + 1, moves[0]);
    expect([full.count, full.moves.length]).toEqual([sitting.log.count, MAX_LOG_LENGTH]);

    sitting.log = { ...sitting.log, count: 0, moves: "" };
    moves.slice(0, 9).forEach((played, index) => logMove(rules, sitting.log, index + 1, played));
    const stopped = replay(
      write("long.json", {
        ...read(save),
        LuaScriptState: storeOf(kit, sitting).text(),
      }),
    );
    expect(stopped).toMatchObject({
      summary: replay(save).summary,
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
    [() => ["replay", write("new.json", builtSave(kit))], "has not started"],
    [() => ["replay", write("later.json", { ...read(record), format: 3 })], "newer release"],
  ])("bad input %#: one line and exit code 2", (words, cause) => {
    expect(tablewright(words())).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(new RegExp(`^tablewright: .*${cause}.*\n$`)),
    });
  });
});
