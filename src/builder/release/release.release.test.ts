import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { ROOT } from "../../files/project";
import { fileNameOf, imagesOf } from "../../simulator/client/images";
import { testsOf } from "../../testing/game-tests";
import { tablewright } from "../../testing/suite/command";
import { savePath } from "../../testing/suite/saves";
import { TableDriver } from "../../testing/table-driver";
import { allGames, gameNamed } from "../games";
import { descriptionOf } from "./description";
import { localPathsIn } from "./local-paths";

const folder = mkdtempSync(join(tmpdir(), "tablewright é "));
afterAll(() => rmSync(folder, { recursive: true }));

test("a release folder has all that a publisher needs, and no local path", async () => {
  const out = join(folder, "release");
  const words = ["release", "china", "--out", out, "--image-base", "https://example.org/art/"];
  const links = ["--source", "https://example.org/code", "--bugs", "HTTPS://example.org/new?labels[]=table"];
  const bugs = "https://example.org/new?labels%5B%5D=table";
  expect(tablewright([...words, ...links]).status).toBe(0);
  expect(readdirSync(out).sort()).toEqual([
    ".tablewright-receipts",
    "CREDITS.md",
    "china-gallery-1.jpg",
    "china-gallery-2.jpg",
    "china-gallery-3.jpg",
    "china-preview.jpg",
    "china-workshop.txt",
    "china.json",
    "china.png",
    "images",
    "licences",
  ]);
  const addresses = imagesOf(JSON.parse(readFileSync(join(out, "china.json"), "utf8")));
  expect(addresses.map(fileNameOf).sort()).toEqual(readdirSync(join(out, "images")).sort());
  const linked = [...readFileSync(join(out, "CREDITS.md"), "utf8").matchAll(/\]\((licences[^)]+)\)/g)];
  expect(linked.map(([, path]) => existsSync(join(out, path)))).toEqual([true, true, true, true]);

  const pictures = readdirSync(out)
    .filter((name) => name.endsWith(".jpg"))
    .map((name) => readFileSync(join(out, name)));
  expect(new Set(pictures.map(({ length }) => length)).size).toBe(4);
  for (const picture of pictures) {
    expect(picture.length).toBeLessThan(1_000_000);
    const middle = await sharp(picture).extract({ left: 312, top: 342, width: 400, height: 400 }).toBuffer();
    expect((await sharp(middle).stats()).entropy).toBeGreaterThan(5);
  }

  const description = readFileSync(join(out, "china-workshop.txt"), "utf8");
  expect(description).toContain("[url=https://example.org/code]Source code[/url]");
  expect(description).toContain(`[url=${bugs}]Report a bug[/url]`);

  // An error names the address, and still does on the table that replaces this one.
  const upgraded = join(folder, "upgraded.json");
  expect(tablewright(["upgrade", join(out, "china.json"), "--out", upgraded]).status).toBe(0);
  for (const path of [join(out, "china.json"), upgraded]) {
    const save = JSON.parse(readFileSync(path, "utf8"));
    const driver = await TableDriver.open(gameNamed("china"), save, 1);
    driver.expectsErrors = true;
    await driver.load(save, { mishaps: [{ do: "mishap", kind: "break-call", name: "addHotkey" }] });
    await driver.send({ do: "wait", frames: 120 });
    driver.close();
    expect(driver.chat.map(({ text }) => text)).toContain(`The table's maker takes reports at ${bugs}`);
  }

  expect(tablewright(["check", join(out, "china.json")]).status).toBe(0);
  expect(tablewright(["check", join(out, "china.json"), savePath("china")])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("CustomImage.ImageURL"),
  });
});

test("a release takes no local base", () => {
  expect(tablewright(["release", "--image-base", "file:///home/ann"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("on the web"),
  });
});

test.each([
  ["example.org/issues", "address of a web page"],
  ["file:///tmp/bugs.html", "address of a web page"],
  ["https://ann:secret@example.org/issues", "no user name or password"],
  [`https://example.org/${"a".repeat(200)}`, "at most 200 characters"],
])("%s is no address for bug reports", (address, cause) => {
  expect(tablewright(["release", "--bugs", address])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))(
  "%s: the description is sound, and credits the game",
  (id, tooling) => {
    const text = descriptionOf(tooling, { site: "https://example.org/try" });
    expect(text).toContain(`[url=https://example.org/try/?table=${id}]`);
    expect(text.length).toBeLessThan(8000);
    expect(text).toMatch(/players · About \d+ minutes[^]*has not yet been run in Tabletop Simulator/);
    expect(/The map is our own (layout|design)/.test(text)).toBe(id === "china" || id === "macao");
    const { gallery, positions } = testsOf(tooling);
    expect(Object.keys(positions)).toEqual(expect.arrayContaining(gallery));
    const open = [];
    for (const [, closes, tag] of text.matchAll(/\[(\/?)(\w+)[^\]]*\]/g))
      if (closes === "") open.push(tag);
      else expect(open.pop()).toBe(tag);
    expect(open).toEqual([]);
    expect(tooling.about.credit).toMatch(/(designed by|no designer).*unofficial/);
    for (const place of [
      text,
      tooling
        .notebook()
        .map(({ body }) => body)
        .join(),
    ])
      expect(place).toContain(tooling.about.credit);
  },
);

test.each([
  [{ FaceURL: "C:\\art\\a.png" }, 1],
  [{ States: { 2: { MeshURL: "a.obj" } } }, 1],
  [{ CustomUIAssets: [{ URL: "http://localhost:8436/a.png" }] }, 1],
  [{ LuaScript: 'spawn("FILE:///home/ann/a.png")' }, 1],
  [{ Note: "see D:\\My Games\\rules.pdf" }, 1],
  [{ Note: "see /Users/ann/rules.pdf" }, 1],
  [
    {
      ImageURL: "HTTPS://example.org/home/a.png",
      BackURL: "",
      Note: "A file: see https://example.org/tmp/a",
    },
    0,
  ],
])("local paths in %j: %i", (save, count) => {
  expect(localPathsIn(save)).toHaveLength(count);
});

// The script needs bash.
const testWithBash = process.platform === "win32" ? test.skip : test;

testWithBash("publishing images only ever adds to their branch", async () => {
  const [origin, clone, release] = ["origin.git", "clone", "images of a release"].map((name) =>
    join(folder, name),
  );
  const git = (...words) => execFileSync("git", words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  git("init", "--bare", origin);
  git("clone", origin, clone);
  writeFileSync(join(clone, "source.ts"), "");
  git("-C", clone, "add", ".");
  git("-C", clone, "-c", "user.name=Ann", "-c", "user.email=ann@example.org", "commit", "-m", "Begin");
  for (const image of ["a.png", "b.png", "b.png"]) {
    rmSync(release, { recursive: true, force: true });
    for (const part of ["images", "licences"]) mkdirSync(join(release, part), { recursive: true });
    for (const file of [`images/${image}`, "CREDITS.md"]) writeFileSync(join(release, file), file);
    execFileSync(join(ROOT, ".ci", "publish-images"), [release], { cwd: clone, stdio: "pipe" });
  }
  expect(git("-C", origin, "ls-tree", "--name-only", "images")).toBe("CREDITS.md\na.png\nb.png\n");
  expect(git("-C", origin, "rev-list", "--count", "images")).toBe("2\n");
});
