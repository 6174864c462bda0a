// Every command that writes, with a user's file in its way, and with a disk that fills up half-way.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { tablewright } from "../../testing/suite/command";
import { savePath } from "../../testing/suite/saves";
import { ROOT } from "../project";

const GAME = "macao-cards";
const OLD_SAVE = join(ROOT, "src/games", GAME, "test/fixtures/save-1.json");
const THEIRS = "Something of the user's.";

const tools = fs.mkdtempSync(join(tmpdir(), "tablewright-"));
let folder;
beforeEach(() => (folder = fs.mkdtempSync(join(tools, "files-"))));
afterAll(() => fs.rmSync(tools, { recursive: true }));

function put(path, text = THEIRS) {
  fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
  fs.writeFileSync(join(folder, path), text);
}
const read = (path) => fs.readFileSync(join(folder, path), "utf8");
const hashOf = (path) => createHash("sha1").update(fs.readFileSync(path)).digest("hex");
const everything = () =>
  fs
    .readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => [name, fs.statSync(join(folder, name)).isFile() && hashOf(join(folder, name))]);

/** The environment of a process in which a call of `fs` fails, for a path in the folder that starts like this. */
function failing(call, start, code) {
  const hook = join(tools, "hook.js");
  fs.writeFileSync(
    hook,
    `const fs = require("node:fs"), real = fs.${call};
    fs.${call} = (path, content, ...rest) => {
      if (!String(path).startsWith(${JSON.stringify(join(folder, start))})) return real(path, content, ...rest);
      if (${call === "writeFileSync"} && typeof content === "string") real(path, content.slice(0, content.length / 2));
      if (${code === "kill"}) process.kill(process.pid, "SIGKILL");
      throw Object.assign(new Error(), { code: "${code}" });
    };`,
  );
  return { NODE_OPTIONS: `--require ${JSON.stringify(hook)}` };
}

const command =
  (...words) =>
  (flags = [], env = {}) =>
    tablewright([...words, ...flags], { cwd: folder, env: { ...process.env, ...env } });

/** `drive` answers a request that fails, and goes on. */
function saving(path, save = savePath(GAME)) {
  return (flags = [], env = {}) => {
    const input = JSON.stringify({ do: "save", path });
    const { stdout } = tablewright(["drive", save, ...flags], {
      cwd: folder,
      env: { ...process.env, ...env },
      input,
    });
    const { ok, error } = JSON.parse(stdout);
    return { status: ok ? 0 : 2, stderr: ok ? "" : `tablewright: ${error}\n` };
  };
}

const install = command("install", GAME, "--saves", ".");
const build = command("build", GAME, "--out", "out");
const refusal = (cause) => ({
  status: 2,
  stderr: expect.stringMatching(new RegExp(`(^|\n)tablewright: .*${cause}.*\n$`)),
});

describe.each([
  ["build", `out/${GAME}.json`, build],
  ["release", `out/${GAME}-workshop.txt`, command("release", GAME, "--out", "out")],
  ["site", "out/index.html", command("site", GAME, "--lang", "en", "--out", "out")],
  ["upgrade", "b.json", command("upgrade", OLD_SAVE, "--out", "b.json")],
  ["replay", "b.json", command("replay", OLD_SAVE, "--record", "b.json")],
  ["tune", "b.ts", command("tune", GAME, "--games", "1", "--out", "b.ts")],
  ["drive", "b.json", saving("b.json")],
])("%s", (_name, path, run) => {
  test("a user's file stops it, unless it is forced, and its own file does not until that is edited", () => {
    put(path);
    const before = everything();
    expect(run()).toMatchObject(refusal(`${path}: .*--force`));
    expect(everything()).toEqual(before);

    expect(run(["--force"]).status).toBe(0);
    expect([read(path) === THEIRS, run().status]).toEqual([false, 0]);
    put(path, `${read(path)} `);
    expect(run()).toMatchObject(refusal("has changed since"));
  });

  test("a write that fails half-way changes nothing, and leaves nothing", () => {
    put(path);
    const before = everything();
    expect(run(["--force"], failing("writeFileSync", path, "ENOSPC"))).toMatchObject(
      refusal("the disk is full"),
    );
    expect(everything()).toEqual(before);
  });
});

test("build replaces its own older table, and never a game that was saved over it", () => {
  expect([build().status, build(["--image-base", "https://example.org"]).status]).toEqual([0, 0]);
  expect(read(`out/${GAME}.json`)).toContain("https://example.org/");
  expect(saving(`out/${GAME}.lua`, `out/${GAME}.json`)()).toMatchObject(refusal("--force"));
  expect(saving(`out/${GAME}.json`, `out/${GAME}.json`)().status).toBe(0);
  expect(build()).toMatchObject(refusal("has changed since"));
});

test("upgrade never replaces another game that it upgraded", () => {
  expect(command("upgrade", OLD_SAVE, "--out", "b.json")().status).toBe(0);
  const other = OLD_SAVE.replace(GAME, "china");
  expect(command("upgrade", other, "--out", "b.json")()).toMatchObject(refusal("--force"));
});

test("install and start keep a played save and an edited image, and --force restores only the image", () => {
  const home = { HOME: folder, USERPROFILE: folder, XDG_DATA_HOME: folder };
  const saves = "Tabletop Simulator/Saves";
  const there = command("install", GAME, "--saves", saves);
  fs.mkdirSync(join(folder, saves), { recursive: true });
  there();
  const [image] = fs.readdirSync(join(folder, saves, "Tablewright/images"));
  const paths = [`images/${image}`, `${GAME}.json`].map((path) => `${saves}/Tablewright/${path}`);
  for (const path of paths) put(path);
  for (const run of process.platform === "linux" ? [there, command("start")] : [there]) {
    const { status, stdout } = run([], home);
    expect([status, stdout.match(/^Kept .*Tablewright/gm).length, ...paths.map(read)]).toEqual([
      0,
      2,
      THEIRS,
      THEIRS,
    ]);
  }
  there(["--force"]);
  expect(paths.map((path) => read(path) === THEIRS)).toEqual([false, true]);
});

test("an install that fails leaves nothing, and the next one clears up after one that was killed", () => {
  const save = `Tablewright/${GAME}.json`;
  expect(install([], failing("writeFileSync", save, "ENOSPC"))).toMatchObject(refusal("the disk is full"));
  expect(everything()).toEqual([]);
  const partials = () => everything().filter(([name]) => name.endsWith(".partial"));
  install([], failing("writeFileSync", save, "kill"));
  expect([partials().length > 1, fs.existsSync(join(folder, save))]).toEqual([true, false]);
  expect([install().status, partials()]).toEqual([0, []]);
});

test("a file that cannot be replaced, such as a locked one, takes back those before it", () => {
  build();
  put("out/.tablewright-receipts", Buffer.of(0xff, 0xc0));
  const withoutReceipts = () => everything().filter(([name]) => !name.endsWith("receipts"));
  put(`out/${GAME}.lua`);
  fs.rmSync(join(folder, `out/${GAME}.png`));
  const before = withoutReceipts();
  const flags = ["--force", "--image-base", "https://example.org"];
  expect(build(flags, failing("renameSync", `out/${GAME}.lua`, "EPERM")).status).toBe(2);
  expect(withoutReceipts()).toEqual(before);
  expect(build(flags).status).toBe(0);
});

test("a read-only disk is called that", () => {
  expect(build([], failing("mkdirSync", "out", "EROFS"))).toMatchObject(refusal("the disk is read-only"));
});

test("a link is written through, and a folder is never replaced", () => {
  put("real.json");
  fs.symlinkSync("real.json", join(folder, "b.json"));
  const record = (path) => command("replay", OLD_SAVE, "--record", path, "--force")();
  expect([record("b.json").status, fs.lstatSync(join(folder, "b.json")).isSymbolicLink()]).toEqual([0, true]);
  expect(JSON.parse(read("real.json")).game).toBe(GAME);
  expect(record(".")).toMatchObject(refusal("a folder, not a file"));
});
