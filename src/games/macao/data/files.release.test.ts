// The commands, in a copy of the project whose data someone has changed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { changedJson } from "../../../testing/suite/changed-json";
import { ProjectCopy } from "../../../testing/suite/project-copy";
import { BOARD_FILE, CARDS_FILE } from "./files";

const changed = (path, change) =>
  changedJson(path, (file) =>
    change(file, (id) => (file.cards ?? file.sea.spaces).find((item) => item.id === id)),
  );

describe("in a copy of the project", () => {
  let copy;
  beforeAll(() => (copy = new ProjectCopy()));
  afterAll(() => copy.remove());
  const asNotepad = (value) => `\uFEFF${JSON.stringify(value, null, 2).replaceAll("\n", "\r\n")}`;

  test("a faulty file stops the build with one line", () => {
    copy.write(CARDS_FILE, asNotepad(changed(CARDS_FILE, ({ cards }) => (cards[7].effect.uses = 0))));
    expect(copy.run("build", "macao")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^tablewright: .*cards\.json: cards\[7\]\.effect\.uses: .*\n$/),
    });
  });

  test("corrected files change the game in Lua, with no change of code", () => {
    const cards = changed(CARDS_FILE, (file, card) => {
      const gain = { cubes: { red: 2 }, wallSteps: 9 };
      Object.assign(card("gate"), {
        id: "mule",
        name: "Mule",
        effect: { kind: "trigger", on: "deliver", gain, uses: "each" },
      });
      for (const each of file.cards)
        each.provenance = { name: "printed", effect: "printed", cost: "printed" };
    });
    const board = changed(BOARD_FILE, ({ sea, city, wall }, space) => {
      sea.routes.push(["anchorage", "london"]);
      Object.assign(space("london"), { name: "Goa", slots: [9, 4, 1] });
      wall.spaces.length = 8;
      sea.provenance = city.provenance = {
        cost: "printed",
        adjacent: "printed",
        routes: "printed",
        portGood: "printed",
      };
    });
    copy.write(CARDS_FILE, asNotepad(cards));
    copy.write(BOARD_FILE, asNotepad(board));
    const scenario = {
      name: "mule",
      game: "macao",
      position: { players: [{ supply: { gray: 1 }, cargo: ["tea"], active: ["mule"] }, {}] },
      moves: [
        { seat: 0, move: "sail", to: "london", pay: ["gray"] },
        { seat: 0, move: "deliver" },
      ],
      expect: { prestige: [9, 0], wall: [7, 0], supplies: [{ red: 2 }, {}] },
    };
    copy.write(join(CARDS_FILE, "../mule.json"), JSON.stringify(scenario));
    expect(copy.run("scenario", "src/games/macao/data/mule.json").status).toBe(0);
    expect(JSON.parse(copy.run("simulate", "macao", "--table", "--json").stdout)).toMatchObject({
      finished: 1,
    });
    copy.run("build", "macao", "--out", "out");
    const notebook = JSON.stringify(
      JSON.parse(readFileSync(join(copy.folder, "out/macao.json"), "utf8")).TabStates,
    );
    expect(["Mule", "Goa", "own design"].map((word) => notebook.includes(word))).toEqual([true, true, false]);
  });
});
