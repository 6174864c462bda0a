import { tablewright } from "../testing/suite/command";
import { savePath } from "../testing/suite/saves";
import { samplerTooling } from "../testing/suite/small-games";
import { parseJsonFile } from "./json";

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
  const replies = tablewright(["drive", savePath("sampler", samplerTooling.folder)], { input })
    .stdout.trim()
    .split("\n");
  expect(replies.map((reply) => JSON.parse(reply))).toMatchObject([
    { ok: false, error: expect.stringContaining("column 41: this is not UTF-8") },
    { ok: true },
  ]);
});
