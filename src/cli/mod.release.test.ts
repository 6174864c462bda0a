// A mod's whole life, through the commands.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { identityOf } from "../simulator/client/identity";
import { fileNameOf, imagesOf } from "../simulator/client/images";
import { tablewright } from "../testing/suite/command";
import { savePath } from "../testing/suite/saves";

const cwd = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (...words) => tablewright(words, { cwd });
const read = (path) => JSON.parse(readFileSync(join(cwd, path), "utf8"));
const refusal = (cause) => ({ status: 2, stderr: expect.stringContaining(cause) });

describe("a mod of China with a card more in the deck, a renamed region and one scan", () => {
  let lobby;
  beforeAll(async () => {
    expect(run("mod", "china", "ours").status).toBe(0);
    const board = read("ours/china/board.json");
    board.cards.red += 1;
    board.regions[0].name = "Song";
    writeFileSync(join(cwd, "ours/china/board.json"), `\uFEFF${JSON.stringify(board)}`);
    await sharp({ create: { width: 63, height: 88, channels: 3, background: "#f0f" } }).toFile(
      join(cwd, "ours/china/art/Card-Red.JPG"),
    );
    expect(run("build", "china", "--mod", "ours", "--lang", "ja", "--out", "out").status).toBe(0);
    const requests = [
      { do: "sit", color: "White", name: "Ann" },
      { do: "wait", frames: 120 },
      { do: "look", color: "White" },
    ];
    lobby = JSON.parse(
      tablewright(["drive", "out/china.json"], {
        cwd,
        input: requests.map((each) => `${JSON.stringify(each)}\n`).join(""),
      })
        .stdout.trim()
        .split("\n")
        .at(-1),
    );
  }, 300_000);

  test("its README lists the ids and shapes, and a second start keeps the changes", () => {
    expect(readdirSync(join(cwd, "ours/china")).sort()).toEqual(["README.md", "art", "board.json"]);
    expect(readFileSync(join(cwd, "ours/china/README.md"), "utf8")).toMatch(
      /\| `card-red` \| \d+ × \d+, upright/,
    );
    expect(run("mod", "china", "ours")).toMatchObject(refusal("board.json: this command did not write it"));
  });

  test("its table names it, and shows an untranslated name in its own words", () => {
    const { LuaScript, SaveName } = read("out/china.json");
    expect([identityOf(LuaScript).mod, SaveName.endsWith("(ours)")]).toEqual(["ours", true]);
    expect(["Song", "趙", "燕"].map((name) => LuaScript.includes(`"${name}"`))).toEqual([true, true, false]);
    expect(lobby.texts.join()).toContain("MOD「ours」");
  });

  test("upgrade keeps the mod, or drops it, only when it is told which", () => {
    expect(run("upgrade", "out/china.json")).toMatchObject(
      refusal('the mod "ours"; name its folder with --mod, or drop it with --no-mod'),
    );
    expect(run("upgrade", "out/china.json", "--mod", "ours", "--out", "kept.json").status).toBe(0);
    expect(imagesOf(read("kept.json")).map(fileNameOf)).toEqual(
      imagesOf(read("out/china.json")).map(fileNameOf),
    );
    expect(run("upgrade", "out/china.json", "--no-mod", "--lang", "en", "--out", "plain.json").status).toBe(
      0,
    );
    expect(
      read("plain.json").LuaScript === JSON.parse(readFileSync(savePath("china"), "utf8")).LuaScript,
    ).toBe(true);
  });

  test("a record of it is replayed only with it", () => {
    const record = {
      format: 2,
      game: "china",
      mod: "ours",
      rulesVersion: 1,
      dataHash: identityOf(read("out/china.json").LuaScript).dataHash,
      players: 3,
      seed: 1,
      moves: [],
    };
    writeFileSync(join(cwd, "record.json"), JSON.stringify(record));
    expect(run("replay", "record.json")).toMatchObject(refusal('played with the mod "ours"'));
    expect(
      JSON.parse(run("replay", "record.json", "--mod", "ours", "--json", "--record", "again.json").stdout),
    ).toMatchObject({ mod: "ours", notes: [] });
    expect(read("again.json").mod).toBe("ours");
  });

  test("it is refused for a game that it does not change", () => {
    expect(run("simulate", "macao", "--mod", "ours")).toMatchObject(refusal("it has no folder called macao"));
    expect(run("simulate", "china", "--mod", "ours/china")).toMatchObject(
      refusal("name the folder above it"),
    );
  });
});
