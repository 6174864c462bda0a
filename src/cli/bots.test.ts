import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inProcess } from "../testing/suite/in-process";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const json = async (...words) => JSON.parse((await inProcess([...words, "--json"])).stdout);
const match = (bots, game = "machi-koro") => ["simulate", game, "--games", "3", "--bots", bots];

describe("a bot file", () => {
  const RANDOM = "({ moves, random }) => moves[random(moves.length)]";

  test.each([
    ["Mine.js", `module.exports = ${RANDOM};`],
    ["typed.ts", `const bot: unknown = ${RANDOM};\nexport default bot;`],
    ["marked.js", `\ufeffmodule.exports =\r\n${RANDOM};\r\n`],
    ["copying.js", "module.exports = ({ moves, random }) => ({ ...moves[random(moves.length)] });"],
    [
      "meddling.js",
      "module.exports = ({ seat, moves, view, random }) => { view().cities[seat].coins = 99; return moves.splice(random(moves.length))[0]; };",
    ],
  ])("%s, which picks as `random` does, plays the same games", async (name, source) => {
    const [{ moves, wins }, own] = [
      await json(...match("greedy,random")),
      await json(...match(`greedy,${file(name, source)}`)),
    ];
    expect(own).toMatchObject({ errors: 0, moves, wins });
  });

  test("sees its own hand, and no other", async () => {
    const spy = file(
      "spy.js",
      "module.exports = ({ seat, moves, view }) => { throw new Error(`${seat} sees ${Object.keys(view().hands)}`); };",
    );
    expect((await inProcess(match(`${spy},${spy}`, "macao-cards"))).stderr).toMatch(/threw: (\d) sees \1\n$/);
  });

  test.each([
    ["syntax.js", "module.exports = (;", "does not load"],
    ["needy.js", 'require("no-such-package");', "does not load"],
    ["number.js", "module.exports = 3;", "must be a function"],
    ["named.ts", "export const bot = () => 1;", "must be a function"],
    ["throws.js", 'module.exports = () => { throw new Error("no\\nidea"); };', "threw: no idea"],
    ["null.js", "module.exports = () => { throw null; };", "threw: null"],
    ["silent.js", "module.exports = () => {};", "illegal move, undefined"],
    [
      "cheat.js",
      'module.exports = () => ({ move: "build", landmark: "airport" });',
      "illegal move, { move: 'build'",
    ],
    ["async.js", "module.exports = async ({ moves }) => moves[0];", "promise"],
    ["zero.js", "module.exports = ({ random }) => random(0);", "random needs a whole number"],
    ["missing.js", undefined, "no such bot file"],
    ["folder.js", null, "is a folder"],
  ])("%s gets one line with its name and the cause, and exit code 2", async (name, source, cause) => {
    if (source === null) mkdirSync(join(folder, name));
    else if (source !== undefined) file(name, source);
    const { status, stdout, stderr } = await inProcess(match(`greedy,${join(folder, name)}`));
    expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([2, "", [expect.stringContaining(cause)]]);
    expect(stderr).toContain(name);
  });

  test.each(["--table", "--chaos"])("that throws stops %s too", async (flag) => {
    const path = file("fails.js", 'module.exports = () => { throw "no"; };');
    expect(await inProcess([...match(`greedy,${path}`, "macao-cards"), flag])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("fails.js: the bot threw: no"),
    });
  });
});

describe("grid", () => {
  test("has every player count, crosses sets with markets, and leaves out what changes nothing", async () => {
    const { cells, weakest } = await json(
      "grid",
      "machi-koro",
      "--games",
      "1",
      "--bot",
      "greedy",
      "--rivals",
      "easy",
      "--weakest",
      "2",
    );
    const count = (fits) => cells.filter(({ players, options }) => fits({ players, ...options })).length;
    expect(new Set(cells.map(({ players, options }) => JSON.stringify([players, options]))).size).toBe(96);
    expect(count(({ sets }) => sets === "basic")).toBe(4);
    expect(
      count(({ sets, market, players }) => sets === "harbor" && market === "open" && players === 5),
    ).toBe(1);
    expect(count(({ timing }) => timing === "printed")).toBe(4);
    expect(count(({ diamine }) => !diamine)).toBe(0);
    expect(weakest.map(({ games }) => games)).toEqual([5, 5]);
  });

  test("finds the one cell in which a bot is weak", async () => {
    const flawed = file(
      "flawed.js",
      `module.exports = ({ moves, view }) => {
        const plays = moves.filter(({ move }) => move === "play");
        const others = moves.filter(({ move }) => move !== "play");
        return (view().options.callPenalty === 2 ? others[0] : plays.at(-1)) ?? moves[0];
      };`,
    );
    const words = [
      "grid",
      "macao-cards",
      "--games",
      "12",
      "--players",
      "2",
      "--bot",
      flawed,
      "--rivals",
      "easy",
    ];
    const { stdout } = await inProcess([...words, "--option", "ruleSet=traditional", "--weakest", "1"]);
    expect(stdout).toMatch(
      /from 60 new games each:\n {2}2 players, ruleSet=traditional callPenalty=2 \(0\.0%/,
    );
  });
});

test("challenge finds a plan that beats Normal in Machi Koro's base game", async () => {
  const found = await json(
    "challenge",
    "machi-koro",
    "--bot",
    "greedy",
    "--option",
    "sets=basic",
    "--games",
    "6000",
  );
  expect(found).toMatchObject({ games: 1200, plan: expect.stringMatching(/^rolls .* buys /) });
  expect(found.winInterval[0]).toBeGreaterThan(0.5);
});

test("challenge names a game that has no plans", async () => {
  expect(await inProcess(["challenge", "china"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no plans"),
  });
});
