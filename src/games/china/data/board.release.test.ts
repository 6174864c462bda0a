// The commands, in a copy of the project whose data someone has changed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { changedJson } from "../../../testing/suite/changed-json";
import { ProjectCopy } from "../../../testing/suite/project-copy";
import { BOARD_FILE } from "./board";

const changed = (change) => changedJson(BOARD_FILE, change);

describe("in a copy of the project", () => {
  let copy;
  beforeAll(() => (copy = new ProjectCopy()));
  afterAll(() => copy.remove());

  test("a faulty board stops the build with one line, and leaves the other games alone", () => {
    copy.write(BOARD_FILE, JSON.stringify(changed(({ spaces }) => (spaces[1].region = "yen"))));
    expect(copy.run("build", "china")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(
        /^tablewright: .*board\.json: spaces\[1\]\.region: there is no region yen\n$/,
      ),
    });
    expect(copy.run("simulate", "chinatown", "--games", "1").status).toBe(0);
  });

  test("a name that the font cannot draw is refused in the same way", () => {
    copy.write(BOARD_FILE, JSON.stringify(changed(({ regions }) => (regions[1].name = "赵"))));
    expect(copy.run("build", "china")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/tablewright: .*board\.json: regions\[1\]\.name: .*no glyph.*\n$/),
    });
  });

  test("a renamed region stops another language until its catalogue has the name", () => {
    copy.write(BOARD_FILE, JSON.stringify(changed(({ regions }) => (regions[0].name = "Song"))));
    const build = () => copy.run("build", "china", "--lang", "ja", "--out", "ja");
    expect(build()).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("ja.ts: data.Song: it is missing; data.Yan: English has no such key"),
    });
    const catalogue = join(__dirname, "../messages/ja.ts");
    copy.write(catalogue, readFileSync(catalogue, "utf8").replace('Yan: "燕"', 'Song: "宋"'));
    expect(build().status).toBe(0);
    const save = readFileSync(join(copy.folder, "ja/china.json"), "utf8");
    expect(["宋", "燕"].map((name) => save.includes(name))).toEqual([true, false]);
  });

  test("another board, saved by Notepad, is built and played by clicks with no change of code", () => {
    const inYan = (value) => JSON.stringify(value).includes("yan");
    const smaller = changed((board) => {
      for (const key of ["regions", "spaces", "alliances"])
        board[key] = board[key].filter((item) => !inYan(item));
      for (const side of Object.values(board.sides)) {
        side.roads = side.roads.filter((road) => !inYan(road));
        delete side.bonusSpaces.yan;
      }
      Object.assign(board, { layout: "published", cardsRemovedPerColour: { 3: 6, 4: 1, 5: 0 } });
      board.regions[0].name = "Jīn Shān";
    });
    copy.write(
      BOARD_FILE,
      `\uFEFF${JSON.stringify(smaller, null, 2).replaceAll('"chu', '"song').replaceAll('"wei3"', '"seat"').replaceAll("\n", "\r\n")}`,
    );
    const { stdout } = copy.run("simulate", "china", "--table", "--players", "3", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ finished: 1, errors: 0 });
    expect(copy.run("build", "china", "--out", "out").status).toBe(0);
    const notebook = JSON.stringify(
      JSON.parse(readFileSync(join(copy.folder, "out/china.json"), "utf8")).TabStates,
    );
    expect(["Jīn Shān", "Yan", "own layout"].map((word) => notebook.includes(word))).toEqual([
      true,
      false,
      false,
    ]);
  });
});
