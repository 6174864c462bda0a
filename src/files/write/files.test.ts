// writing.release.test.ts puts every command through the same.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeUserFiles } from "./files";
import { receiptsIn } from "./receipts";

test("a file is replaced only while it is as we wrote it, or by force, and one in the way stops them all", () => {
  const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
  const write = (names, content, force) =>
    writeUserFiles(
      names.map((name) => ({ path: join(folder, name), content })),
      { receipts: receiptsIn(folder), force },
    );
  const read = () => readFileSync(join(folder, "a"), "utf8");
  write(["a"], "first");
  write(["a"], "second");
  expect(read()).toBe("second");

  writeFileSync(join(folder, "a"), "theirs");
  expect(() => write(["b", "a"], "third")).toThrow("--force");
  expect([read(), readdirSync(folder).includes("b")]).toEqual(["theirs", false]);
  write(["a"], "third", true);
  expect(read()).toBe("third");
  rmSync(folder, { recursive: true });
});
