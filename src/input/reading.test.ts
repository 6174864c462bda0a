import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT, tablewright } from "../tools/testing/command";
import { parseJsonFile } from "./json";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

const TEXT = '{\r\n"name": "Müller \uFFFD"}';
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE with a mark", utf16(`\uFEFF${TEXT}`)],
  ["UTF-16BE with a mark", utf16(`\uFEFF${TEXT}`).swap16()],
])("%s is read", (_name, bytes) => {
  expect(parseJsonFile(bytes, "a.json")).toEqual({ name: "Müller \uFFFD" });
});

test.each([
  ["Windows-1252", Buffer.from('{\r\n"name": "Müller"}', "latin1"), "line 2, column 11"],
  [
    "one stray byte",
    Buffer.concat([Buffer.from('["Müller",\n"'), Buffer.of(0xff, 34, 93)]),
    "line 2, column 2",
  ],
  ["UTF-16 with no mark", utf16("[1]"), "line 1, column 2"],
  ["UTF-16 that is cut short", utf16("\uFEFF[1]").subarray(0, -1), "line 1, column 3"],
])("%s is refused, with the place and the cure", (_name, bytes, place) => {
  expect(() => parseJsonFile(bytes, "a.json")).toThrow(
    `a.json: ${place}: this is not UTF-8 text; save it as UTF-8`,
  );
});

test("drive refuses a request with a bad byte, and obeys the next", () => {
  const line = '{"do": "sit", "color": "Red", "name": "Müller"}\n';
  const input = Buffer.concat([Buffer.from(line, "latin1"), Buffer.from(line)]);
  const replies = tablewright(["drive", join(BUILT, "china.json")], { input })
    .stdout.trim()
    .split("\n");
  expect(replies.map((reply) => JSON.parse(reply))).toMatchObject([
    { ok: false, error: expect.stringContaining("column 41: this is not UTF-8") },
    { ok: true },
  ]);
});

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
