import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gameIn, gameNamed } from "../builder/games";
import { sampleOf } from "../builder/save/sample";
import { runOnNode } from "../formats/scenarios";
import { tableOnNode } from "../testing/node-table";
import { inProcess } from "../testing/suite/in-process";
import { scenariosOf } from "../testing/suite/rules";
import { PIG_FOLDER } from "../testing/suite/small-games";

const home = realpathSync(mkdtempSync(join(tmpdir(), "tablewright-")));
afterAll(() => rmSync(home, { recursive: true }));

async function fresh(name) {
  expect((await inProcess(["new", join(home, name)])).status).toBe(0);
  return join(home, name);
}

const textsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => readFileSync(join(folder, name), "utf8"));

test("a new game is named after its folder, is at most 200 lines, and imports only the package", async () => {
  const folder = await fresh("hog-wild");
  const { rules, words } = gameNamed(folder).table;
  expect([rules.id, words.title]).toEqual(["hog-wild", "Hog Wild"]);
  const text = textsIn(folder).join("");
  expect(text.match(/\n/g).length).toBeLessThanOrEqual(200);
  expect(new Set(text.match(/(?<=from ")[^.][^"]*/g))).toEqual(new Set(["tablewright"]));
  expect(scenariosOf(gameNamed(folder)).map((scenario) => runOnNode(scenario).faults)).toEqual([[], []]);
});

test("a file of the author's is replaced only with --force", async () => {
  const folder = await fresh("kept");
  writeFileSync(join(folder, "rules.ts"), "mine");
  expect(await inProcess(["new", folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(textsIn(folder)).toContain("mine");
  expect((await inProcess(["new", folder, "--force"])).status).toBe(0);
  expect(textsIn(folder)).not.toContain("mine");
});

test.each([
  ["my game", "letters, digits and hyphens"],
  ["China", "a built-in game"],
])("the name %s is refused, and nothing is written", async (name, cause) => {
  expect(await inProcess(["new", join(home, name)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(existsSync(join(home, name))).toBe(false);
});

test("a folder with no game is refused in one line", async () => {
  expect(await inProcess(["build", home])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^.*has no game\.ts\n$/),
  });
});

test("a bot that breaks the rules stops the build, with its move", () => {
  const pig = gameIn(PIG_FOLDER);
  const stubborn = {
    ...pig,
    table: { ...pig.table, bots: [{ name: "greedy", play: () => ({ move: "hold" }) }] },
  };
  expect(() => sampleOf(stubborn, [])).toThrow(
    'greedy bot chose {"move":"hold"}, which the rules refuse: emptyPot',
  );
  expect(() => tableOnNode(stubborn, { players: 2, moves: 1 })).toThrow("a bot's move is refused");
});
