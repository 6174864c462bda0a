import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tablewright } from "../testing/suite/command";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

const many = (count, item) => `[${`${item},`.repeat(count - 1)}${item}]`;

test.each([
  ["check", () => `{"ObjectStates":${many(3_000_000, "{}")}}`, "than the limit of 2,500,000"],
  [
    "check",
    () => `{"ObjectStates":[{"ContainedObjects":${many(50_000, "{}")}}]}`,
    "than the limit of 50,000",
  ],
  ["check", () => `{"ObjectStates":[],"CameraStates":${many(1_200_000, "{}")}}`, "CameraStates[0].Position"],
  ["check", () => `{"ObjectStates":[{"States":{"2":{"ChildObjects":${many(50_000, "{}")}}}}]}`, "50,000"],
  ["check", () => `{"ObjectStates":[],"TabStates":${JSON.stringify({ ...Array(1001).fill({}) })}}`, "1,000"],
  ["scenario", () => many(1_200_000, "{}"), "[0].name"],
  ["replay", () => `[${"x,".repeat(2_000_000)}`, "line 1, column 2"],
])("%s refuses huge input %# in one line, within a small heap", (command, text, cause) => {
  const path = join(folder, "huge.json");
  writeFileSync(path, text());
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=512" };
  const { status, stderr } = tablewright([command, path], { env });
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
});
