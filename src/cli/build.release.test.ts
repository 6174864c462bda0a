import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tablewright } from "../testing/suite/command";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("start with no TTS says where the save is, and install says what to do", () => {
  const env = { ...process.env, HOME: folder, USERPROFILE: folder, XDG_DATA_HOME: folder, OneDrive: folder };
  const started = tablewright(["start"], { env });
  const [, path] = /ready to load: (.*)/.exec(started.stdout);
  expect([started.status, JSON.parse(readFileSync(path, "utf8")).SaveName]).toEqual([0, "Machi Koro Deluxe"]);
  expect(tablewright(["install"], { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--saves"),
  });
  expect(tablewright(["install", "--saves", folder]).status).toBe(0);
  expect(existsSync(join(folder, "Tablewright", "machi-koro.json"))).toBe(true);
});

test("build refuses a file in the place of its folder", () => {
  writeFileSync(join(folder, "plain"), "");
  expect(tablewright(["build", "china", "--out", join(folder, "plain")])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^tablewright: .*plain: a part of the path is not a folder\n$/),
  });
});
